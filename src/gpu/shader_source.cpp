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
    Expander(std::filesystem::path root, std::span<const std::string> defines)
        : root_{std::move(root)}, defines_{defines} {}

    /// `asked_by` starts the message if the file is missing.
    void include(const std::string& file, const std::string& asked_by) {
        if (std::ranges::count(source.files, file) > 0) {
            return;
        }
        std::ifstream stream{root_ / file};
        if (!stream) {
            throw InputError{"{}can't read the shader {}", asked_by, (root_ / file).string()};
        }
        const std::size_t id = source.files.size();
        source.files.push_back(file);
        if (id > 0) {
            source.text += fmt::format("#line 1 {}\n", id);
        }
        std::size_t number = 1;
        for (std::string line; std::getline(stream, line); ++number) {
            if (add_line(line, file, number)) {
                source.text += fmt::format("#line {} {}\n", number + 1, id);
            }
        }
    }

    ShaderSource source;

private:
    /// Says whether more than the line itself was added, so that the numbering is off.
    bool add_line(std::string_view line, const std::string& file, std::size_t number) {
        if (trim(line).starts_with("#include")) {
            const std::vector<std::string_view> parts = split(line, '"');
            const std::string place = fmt::format("{}:{}: ", file, number);
            if (parts.size() != 3) {
                throw InputError{"{}write #include \"folder/file.glsl\"", place};
            }
            include(std::string{parts[1]}, place);
            return true;
        }
        source.text.append(line).append("\n");
        if (!trim(line).starts_with("#version")) {
            return false;
        }
        for (const std::string& define : defines_) {
            source.text += fmt::format("#define {}\n", define);
        }
        return true;
    }

    std::filesystem::path root_;
    std::span<const std::string> defines_;
};

}  // namespace

std::string ShaderSource::locate(std::string_view log) const {
    // Mesa writes "2:15(7): ", NVIDIA "2(15) : " and AMD "ERROR: 2:15: ".
    const std::regex place{R"(^(?:ERROR: |WARNING: )?(\d{1,4})[:(](\d+)(?:\(\d+\)|\))? ?: )"};
    std::vector<std::string> lines;
    for (const std::string_view piece : split(trim(log), '\n')) {
        std::string line{piece};
        if (std::smatch match;
            std::regex_search(line, match, place) && std::stoul(match.str(1)) < files.size()) {
            line = fmt::format("{}:{}: {}", files[std::stoul(match.str(1))], match.str(2),
                               match.suffix().str());
        }
        lines.push_back(std::move(line));
    }
    return join(lines, "\n");
}

ShaderSource load_shader(const std::filesystem::path& root, const std::string& file,
                         std::span<const std::string> defines) {
    Expander expander{root, defines};
    expander.include(file, "");
    return std::move(expander.source);
}

}  // namespace myriad::gpu
