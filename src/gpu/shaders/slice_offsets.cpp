#include "gpu/shaders/slice_offsets.hpp"

#include "core/text.hpp"
#include "gpu/shaders/program.hpp"

#include <algorithm>
#include <array>

namespace myriad::gpu {
namespace {

constexpr std::string_view declarations =
    "uniform int myriad_slice_instance, myriad_slice_draw; "
    "uniform uvec3 myriad_slice_group, myriad_slice_invocation, myriad_slice_other_groups;\n";

struct Offset {
    std::string_view built_in;
    std::string_view term;
};

// The base instance is raised so that attributes skip the earlier parts' instances too.
constexpr auto offsets =
    std::to_array<Offset>({{"gl_InstanceID", "+ myriad_slice_instance"},
                           {"gl_BaseInstance", "- myriad_slice_instance"},
                           {"gl_BaseInstanceARB", "- myriad_slice_instance"},
                           {"gl_DrawID", "+ myriad_slice_draw"},
                           {"gl_DrawIDARB", "+ myriad_slice_draw"},
                           {"gl_WorkGroupID", "+ myriad_slice_group"},
                           {"gl_GlobalInvocationID", "+ myriad_slice_invocation"},
                           {"gl_NumWorkGroups", "+ myriad_slice_other_groups"}});

/// Returns the line with each built-in replaced by its sum.
std::string with_offsets(std::string_view code) {
    constexpr std::string_view letters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = 0; (at = code.find("gl_", at)) != std::string_view::npos; ++at) {
        const std::string_view word = code.substr(at, code.find_first_not_of(letters, at) - at);
        const auto* const offset = std::ranges::find(offsets, word, &Offset::built_in);
        const bool starts_word = at == 0 || letters.find(code[at - 1]) == std::string_view::npos;
        if (offset != offsets.end() && starts_word) {
            result +=
                fmt::format("{}({} {})", code.substr(copied, at - copied), word, offset->term);
            copied = at + word.size();
        }
    }
    return result.append(code.substr(copied));
}

}  // namespace

void add_slice_offsets(ShaderSource& source, Slicing& slicing) {
    slicing.reads_primitive_id |= source.text.find("gl_PrimitiveID") != std::string::npos;
    const std::vector<std::string_view> lines = split(source.text, '\n');
    const std::size_t place = source.line_for_declarations();
    std::string text;
    bool uses_any = false;
    for (std::size_t i = 0; i < source.origins.size(); ++i) {
        const std::string line = with_offsets(lines[i]);
        if (line != lines[i] && (i < place || place == 0)) {
            slicing.possible = false;
            return;
        }
        uses_any = uses_any || line != lines[i];
        text.append(line).append("\n");
    }
    if (uses_any) {
        source.text = std::move(text);
        source.insert(place, declarations);
    }
}

SliceOffsets::SliceOffsets(const Program* program, const Values& values)
    : program_{values == Values{} ? nullptr : program} {
    set(values);
}

void SliceOffsets::set(const Values& values) const {
    if (program_ == nullptr) {
        return;
    }
    const GLuint id = program_->id();
    const auto set_number = [id](const char* name, std::uint64_t value) {
        glProgramUniform1i(id, glGetUniformLocation(id, name), static_cast<GLint>(value));
    };
    const auto set_vector = [id](const char* name, uvec3 value) {
        glProgramUniform3ui(id, glGetUniformLocation(id, name), value.x, value.y, value.z);
    };
    set_number("myriad_slice_instance", values.instance);
    set_number("myriad_slice_draw", values.draw);
    set_vector("myriad_slice_group", values.group);
    set_vector("myriad_slice_invocation", values.group * program_->reflection().group_size);
    set_vector("myriad_slice_other_groups", values.other_groups);
}

}  // namespace myriad::gpu
