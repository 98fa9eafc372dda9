#include "report/save.hpp"

#include "report/markup.hpp"
#include "report/results_csv.hpp"

namespace myriad::report {

std::vector<std::string> extensions() {
    return {".html", ".json", ".csv"};
}

void save(const io::Path& file, const Json& results, const Document& document,
          std::span<const Picture> pictures) {
    const std::string extension = io::extension_of(file);
    if (extension == ".html") {
        io::write_file(file, html_page(document, pictures));
    } else {
        io::write_file(file,
                       extension == ".csv" ? results_csv(results) : measure::json_text(results));
    }
}

}  // namespace myriad::report
