#include "gpu/shaders/shader_source.hpp"

#include "core/error.hpp"
#include "core/files_read.hpp"
#include "core/text.hpp"
#include "core/tokens.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>
#include <sstream>

namespace myriad::gpu {
namespace {

constexpr std::uintmax_t most_shader_bytes = 1U << 20U;
constexpr std::size_t most_shader_files = 256;

/// Reads a shader's text and drops any byte-order mark, which some editors add and no driver takes.
std::string read_shader(const std::filesystem::path& path, const std::string& asked_by) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error && size > most_shader_bytes) {
        throw InputError{"{}{} is {}, and the limit for a shader is {}", asked_by, path.string(),
                         format_bytes(size), format_bytes(most_shader_bytes)};
    }
    std::string text(error ? 0 : size, '\0');
    if (error || !std::ifstream{path, std::ios::binary}.read(text.data(), std::ssize(text))) {
        throw InputError{"{}can't read the shader {}", asked_by, path.string()};
    }
    FilesRead::note(path);
    if (text.find('\0') != std::string::npos) {
        throw InputError{"{}{} is UTF-16, or not text; save it as UTF-8", asked_by, path.string()};
    }
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

class Expander {
public:
    Expander(const ShaderPath& path, std::span<const std::string> defines,
             const Substitutes& substitutes)
        : path_{path}, defines_{defines}, substitutes_{path.with_adapters(substitutes)} {}

    /// `asked_by` starts the message if the file is missing.
    void include(const std::string& name, const std::string& asked_by) {
        const std::string file = path_.real_name(name);
        if (std::ranges::count(source.files, file) > 0) {
            return;
        }
        const std::filesystem::path place = path_.locate(file);
        const auto edit = path_.edits.find(place);
        std::istringstream stream{without_comments(
            edit == path_.edits.end() ? read_shader(place, asked_by) : edit->second)};
        ShaderSource::Origin origin{source.files.size(), 1};
        source.files.push_back(file);
        if (source.files.size() > most_shader_files) {
            throw InputError{"{}a shader may include at most {} files", asked_by,
                             most_shader_files};
        }
        for (std::string line; std::getline(stream, line); ++origin.line) {
            expand_line(trim(line), origin);
        }
        if (const auto epilogue = path_.epilogues.find(file); epilogue != path_.epilogues.end()) {
            include(epilogue->second, asked_by);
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
            include(substitutes_.contains(file) ? substitutes_.at(file)
                                                : path_.included(file, source.files[origin.file]),
                    place);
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

    const ShaderPath& path_;
    std::span<const std::string> defines_;
    Substitutes substitutes_;
};

}  // namespace

std::string ShaderSource::locate(const std::string& message) const {
    // Mesa writes "0:15(7): ", NVIDIA "0(15) : " and AMD "ERROR: 0:15: ".
    const std::string_view rest =
        std::string_view{message}.substr(message.starts_with("ERROR: ") ? 7 : 0);
    const std::size_t end = rest.find(": ");
    std::size_t line = 0;
    if (end != std::string_view::npos && (rest.starts_with("0:") || rest.starts_with("0("))) {
        std::from_chars(&rest[2], &rest[end + 1], line);
    }
    if (line == 0 || line > origins.size()) {
        return fmt::format("{}: {}", files.front(), message);
    }
    return fmt::format("{}: {}", place_of(line - 1), rest.substr(end + 2));
}

std::string ShaderSource::place_of(std::size_t line) const {
    return fmt::format("{}:{}", files[origins[line].file], origins[line].line);
}

std::size_t ShaderSource::line_at(std::size_t offset) const {
    return static_cast<std::size_t>(
        std::ranges::count(std::string_view{text}.substr(0, offset), '\n'));
}

std::size_t ShaderSource::line_for_declarations() const {
    const std::vector<std::string_view> lines = split(text, '\n');
    std::size_t place = 0;
    int depth = 0;
    bool moves_on = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view directive =
            lines[i].starts_with('#') ? trim(lines[i].substr(1)) : "";
        depth += (directive.starts_with("if") ? 1 : 0) - (directive.starts_with("endif") ? 1 : 0);
        moves_on =
            moves_on || directive.starts_with("version") || directive.starts_with("extension");
        if (moves_on && depth == 0) {
            place = i + 1;
            moves_on = false;
        }
    }
    return place;
}

void ShaderSource::insert(std::size_t line, std::string_view lines) {
    std::size_t offset = 0;
    for (std::size_t i = 0; i < line; ++i) {
        offset = text.find('\n', offset) + 1;
    }
    text.insert(offset, lines);
    const Origin before = origins.at(std::max<std::size_t>(line, 1) - 1);
    origins.insert(origins.begin() + static_cast<std::ptrdiff_t>(line),
                   static_cast<std::size_t>(std::ranges::count(lines, '\n')), before);
}

ShaderSource load_shader(const ShaderPath& path, const std::string& file,
                         std::span<const std::string> defines, const Substitutes& substitutes) {
    Expander expander{path, defines, substitutes};
    expander.include(file, "");
    return std::move(expander.source);
}

}  // namespace myriad::gpu
