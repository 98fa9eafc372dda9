#include "lab/lab.hpp"

#include "core/error.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "lab/exercises.hpp"

namespace myriad::lab {

std::vector<Lab> labs() {
    return {lerp_lab(),      matrix_lab(),   uniform_array_lab(),
            billboard_lab(), indirect_lab(), frustum_lab()};
}

Lab find_lab(std::string_view name) {
    std::vector<std::string> names;
    for (const Lab& lab : labs()) {
        if (lab.name == lower_case(name)) {
            return lab;
        }
        names.push_back(lab.name);
    }
    throw InputError{"there is no lab {}; {}", in_quotes(name), suggest(name, names)};
}

}  // namespace myriad::lab
