#include "gpu/shaders/loop_budget.hpp"

#include "core/text.hpp"
#include "core/tokens.hpp"

#include <algorithm>

namespace myriad::gpu {
namespace {

/// The last of the eight that OpenGL promises. Other images take theirs from 0 up.
constexpr GLuint budget_image_unit = 7;

/// Once the budget is spent, every loop ends at its next test, from the innermost outwards. An
/// inner loop counts from 0 each time that it starts, so the one to blame has the most turns.
constexpr std::string_view budget_prologue = R"(int myriad_budget = {turns};
int myriad_most_turns = 0;
uint myriad_longest_loop = 0u;
bool myriad_goes_on(bool condition, inout int turns, uint loop) {{
    turns = condition ? turns + 1 : 0;
    if (--myriad_budget < 0 && turns > myriad_most_turns) {{
        myriad_most_turns = turns;
        myriad_longest_loop = loop;
    }}
    return condition && myriad_budget >= 0;
}}
)";

constexpr std::string_view reporting_main = R"(#undef main
layout(r32ui, binding = {unit}) uniform coherent uimage2D {image};
void main() {{
    if (imageLoad({image}, ivec2(0)).x != 0u) {{
        myriad_budget = 0;
    }}
    myriad_main();
    if (myriad_longest_loop != 0u) {{
        imageAtomicCompSwap({image}, ivec2(0), 0u, myriad_longest_loop);
    }}
}}
)";

/// OpenGL promises images only to fragment and compute shaders.
bool has_images(GLenum stage) {
    GLint most = 1;
    if (stage == GL_VERTEX_SHADER || stage == GL_GEOMETRY_SHADER) {
        glGetIntegerv(stage == GL_VERTEX_SHADER ? GL_MAX_VERTEX_IMAGE_UNIFORMS
                                                : GL_MAX_GEOMETRY_IMAGE_UNIFORMS,
                      &most);
    }
    return most > 0;
}

struct LoopCondition {
    std::size_t first = 0;  // as offsets in the code
    std::size_t end = 0;
};

/// `tokens` start after the bracket of a `for` or a `while`.
std::optional<LoopCondition> condition_in(std::string_view code, std::span<const Token> tokens,
                                          bool is_for) {
    std::vector<std::size_t> borders{tokens.front().offset_in(code)};
    int depth = 0;
    for (const Token& token : tokens) {
        depth += (token.text == "(" ? 1 : 0) - (token.text == ")" ? 1 : 0);
        if (depth < 0 || token.text == ";") {
            borders.push_back(token.offset_in(code));
        }
        if (borders.size() == (is_for ? 3 : 2)) {
            return is_for ? LoopCondition{borders[1] + 1, borders[2]}
                          : LoopCondition{borders[0], borders[1]};
        }
        if (depth < 0) {
            break;
        }
    }
    return std::nullopt;
}

std::vector<LoopCondition> loop_conditions(std::string_view code) {
    const std::vector<Token> tokens = code_tokens_of(code);
    std::vector<LoopCondition> conditions;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        if ((tokens[i].text == "for" || tokens[i].text == "while") && tokens[i + 1].text == "(") {
            const auto found =
                condition_in(code, std::span{tokens}.subspan(i + 2), tokens[i].text == "for");
            if (found && (conditions.empty() || found->first >= conditions.back().end)) {
                conditions.push_back(*found);
            }
        }
    }
    return conditions;
}

}  // namespace

/// llvmpipe silently ends an invocation's loops after 65,535 turns, so its budget must end sooner.
LoopBudget::LoopBudget(const Driver& driver)
    : turns_{driver.software ? 30'000 : 1'000'000},
      image_{create_texture(GL_TEXTURE_2D, "Stopped loop")} {
    glTextureStorage2D(image_.id(), 1, GL_R32UI, 1, 1);
    glBindImageTexture(budget_image_unit, image_.id(), 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);
    reset();
}

void LoopBudget::cover(const std::filesystem::path& file, bool covered) {
    if (covered) {
        files_.insert(file);
    } else {
        files_.erase(file);
    }
}

bool LoopBudget::covers(const ShaderPath& path, const ShaderSource& source) const {
    return !files_.empty() && std::ranges::any_of(source.files, [&](const std::string& file) {
        return files_.contains(path.locate(file)) ||
               files_.contains(path.locate(file).parent_path());
    });
}

void LoopBudget::add_to(ShaderSource& source, GLenum stage, GLuint program) {
    const std::string_view code = source.text;
    std::string text;
    std::string counters;
    std::size_t copied = 0;
    for (const auto [first, end] : loop_conditions(code)) {
        loops_.push_back({program, source.place_of(source.line_at(first))});
        const std::string_view condition = code.substr(first, end - first);
        text += fmt::format("{0}myriad_goes_on(({1}{2}), myriad_turns_{3}, {3}u)",
                            code.substr(copied, first - copied), condition,
                            code_tokens_of(condition).empty() ? "true" : "", loops_.size());
        counters += fmt::format("int myriad_turns_{} = 0;\n", loops_.size());
        copied = end;
    }
    if (counters.empty()) {
        return;
    }
    source.text = text.append(code.substr(copied));
    const std::size_t top = source.line_for_declarations();
    if (has_images(stage)) {
        source.insert(source.origins.size(),
                      fmt::format(reporting_main, fmt::arg("unit", budget_image_unit),
                                  fmt::arg("image", image_name)));
        source.insert(top, "#define main myriad_main\n");
    }
    source.insert(top, fmt::format(budget_prologue, fmt::arg("turns", turns_)) + counters);
}

std::optional<LoopBudget::Stop> LoopBudget::stop() const {
    std::uint32_t number = 0;
    if (!loops_.empty()) {
        glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
        glGetTextureImage(image_.id(), 0, GL_RED_INTEGER, GL_UNSIGNED_INT, sizeof number, &number);
    }
    if (number == 0 || number > loops_.size()) {
        return std::nullopt;
    }
    const Loop& loop = loops_[number - 1];
    return Stop{loop.program,
                fmt::format("{}: this loop was stopped, because an invocation may take only {} "
                            "turns in all its loops",
                            loop.place, format_count(static_cast<std::uint64_t>(turns_)))};
}

void LoopBudget::reset() {
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    glClearTexImage(image_.id(), 0, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
}

}  // namespace myriad::gpu
