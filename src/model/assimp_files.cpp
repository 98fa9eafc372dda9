#include "model/assimp_files.hpp"

#include "core/text.hpp"
#include "model/scan.hpp"
#include "model/side_files.hpp"

#include <assimp/MemoryIOWrapper.h>

namespace myriad::model {

Assimp::IOStream* AssimpFiles::Open(const char* name, const char* /*mode*/) {
    const std::string_view bytes =
        name == model_name() ? bytes_ : libraries_.emplace_back(material_library(name));
    return new Assimp::MemoryIOStream{std::bit_cast<const std::uint8_t*>(bytes.data()),
                                      bytes.size()};
}

void AssimpFiles::Close(Assimp::IOStream* stream) {
    delete stream;
}

/// Assimp crashes on a property that comes before any material, and gives the last material to
/// faces that name none. Its default material at both ends mends both.
std::string AssimpFiles::material_library(const std::string& name) {
    std::optional<io::Path> path = find_beside(model_, name);
    if (!path) {  // a model is often renamed together with its library
        path = find_beside(model_, model_.stem().string() + ".mtl");
    }
    std::string text;
    try {
        if (path) {
            text = io::read_text(*path);
        } else {
            add_note(notes_,
                     fmt::format("the material library {} is missing; put it beside the model",
                                 in_quotes(name)));
        }
    } catch (const InputError& error) {
        add_note(notes_, fmt::format("its materials are left out: {}", error.what()));
    }
    constexpr std::string_view default_material = "newmtl DefaultMaterial\n";
    std::string library{default_material};
    for (std::string_view rest = text; !rest.empty();) {
        constexpr std::size_t longest_line = 1000;  // Assimp copies names into fixed arrays
        library.append(trim(take_line(rest)).substr(0, longest_line)).append("\n");
    }
    return library.append(default_material);
}

}  // namespace myriad::model
