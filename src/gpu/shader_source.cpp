#include "gpu/shader_source.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <fstream>
#include <regex>

namespace myriad::gpu {
namespace {

class Expander {
public:
    Expander(std::filesystem::path root, std::span<const std::string> defines,
             const Substitutes& substitutes)
        : root_{std::move(root)}, defines_{defines}, substitutes_{substitutes} {}

    /// `asked_by` starts the message if the file is missing.
    void include(const std::string& file, const std::string& asked_by) {
        if (std::ranges::count(source.files, file) > 0) {
            return;
        }
        std::ifstream stream{root_ / file};
        if (!stream) {
            throw InputError{"{}can't read the shader {}", asked_by, (root_ / file).string()};
        }
        ShaderSource::Origin origin{source.files.size(), 1};
        source.files.push_back(file);
        for (std::string line; std::getline(stream, line); ++origin.line) {
            expand_line(trim(line), origin);
        }
    }

    ShaderSource source;

private:
    void expand_line(std::string_view line, ShaderSource::Origin origin) {
        if (line.starts_with("#include")) {
            const std::vector<std::string_view> parts = split(line, '"');
            const std::string place =
                fmt::format("{}:{}: ", source.files[origin.file], origin.line);
            if (parts.size() != 3) {
                throw InputError{"{}write #include \"folder/file.glsl\"", place};
            }
            const std::string file{parts[1]};
            include(substitutes_.contains(file) ? substitutes_.at(file) : file, place);
            return;
        }
        add(line, origin);
        if (line.starts_with("#version")) {
            for (const std::string& define : defines_) {
                add("#define " + define, origin);
            }
        }
    }

    void add(std::string_view line, ShaderSource::Origin origin) {
        source.text.append(line).append("\n");
        source.origins.push_back(origin);
    }

    std::filesystem::path root_;
    std::span<const std::string> defines_;
    const Substitutes& substitutes_;
};

}  // namespace

std::string ShaderSource::locate(const std::string& message) const {
    // Mesa writes "0:15(7): ", NVIDIA "0(15) : " and AMD "ERROR: 0:15: ".
    const std::regex place{R"(^(?:ERROR: )?0[:(](\d{1,9})(?:\(\d+\)|\))? ?: )"};
    std::smatch match;
    const std::size_t line =
        std::regex_search(message, match, place) ? std::stoul(match.str(1)) : 0;
    if (line == 0 || line > origins.size()) {
        return fmt::format("{}: {}", files.front(), message);
    }
    const Origin origin = origins[line - 1];
    return fmt::format("{}:{}: {}", files[origin.file], origin.line, match.suffix().str());
}

ShaderSource load_shader(const std::filesystem::path& root, const std::string& file,
                         std::span<const std::string> defines, const Substitutes& substitutes) {
    Expander expander{root, defines, substitutes};
    expander.include(file, "");
    return std::move(expander.source);
}

}  // namespace myriad::gpu
