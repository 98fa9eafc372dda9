#include "custom/run/paging.hpp"

#include "core/text.hpp"
#include "core/tokens.hpp"

#include <algorithm>
#include <array>

namespace myriad::custom {
namespace {

bool continues_with(std::span<const Token> tokens, std::initializer_list<std::string_view> words) {
    return tokens.size() >= words.size() &&
           std::ranges::equal(tokens.first(words.size()), words, {}, &Token::text);
}

/// The name of the array in `buffer BLOCK { ... name[]; }`, or null if there is no such block.
const Token* array_in_block(std::span<const Token> tokens, std::string_view block) {
    bool is_within = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        is_within = is_within || continues_with(tokens.subspan(i), {block, "{"});
        if (is_within && continues_with(tokens.subspan(i + 1), {"[", "]", ";"})) {
            return &tokens[i];
        }
    }
    return nullptr;
}

bool is_counted_on(std::span<const Token> tokens, std::string_view variable) {
    for (; !tokens.empty(); tokens = tokens.subspan(1)) {
        for (const char* const sign : {"+", "-"}) {
            if (continues_with(tokens, {variable, sign, "="}) ||
                continues_with(tokens, {variable, sign, sign}) ||
                continues_with(tokens, {sign, sign, variable})) {
                return true;
            }
        }
    }
    return false;
}

enum class Index : std::uint8_t { slot, from_slot, other };

bool starts_a_hook_with(std::span<const Token> tokens, std::string_view argument) {
    return std::ranges::any_of(
        std::array{"instance_hook", "bounds_hook", "load_particle"},
        [&](const char* hook) { return continues_with(tokens, {hook, "(", "uint", argument}); });
}

Index index_of_expression(std::span<const Token> tokens) {
    constexpr std::array<std::string_view, 3> call{"slot", "(", ")"};
    if (std::ranges::search(tokens, call, {}, &Token::text).empty()) {
        return Index::other;
    }
    return tokens.size() == call.size() ? Index::slot : Index::from_slot;
}

/// What the index that starts at `at` is. A variable counts as its last assignment before that, and
/// a hook's first argument is the slot.
Index index_at(std::span<const Token> tokens, std::size_t at) {
    const auto rest = tokens.subspan(at);
    const auto end = std::ranges::find_if(
        rest, [](const Token& token) { return token.text == "]" || token.text == ";"; });
    if (end - rest.begin() != 1) {
        return index_of_expression({rest.begin(), end});
    }
    const std::string_view name = rest[0].text;
    for (std::size_t i = at; rest[0].kind == Token::Kind::word && i-- > 0;) {
        const auto from = tokens.subspan(i);
        if (starts_a_hook_with(from, name)) {
            return Index::slot;
        }
        if (continues_with(from, {name, "="}) && from.size() > 3 && from[2].text != "=") {
            const Index start = from[3].text == ";" ? Index::other : index_at(tokens, i + 2);
            return is_counted_on(from.first(at - i), name) && start == Index::slot
                       ? Index::from_slot
                       : start;
        }
        if (continues_with(from, {"uint", name, ")"}) ||
            continues_with(from, {"uint", name, ","})) {
            break;  // an argument of some other function
        }
    }
    return Index::other;
}

class UseFinder {
public:
    UseFinder(const Definition& definition, const gpu::ShaderPath& path)
        : uses(definition.buffers.size()), definition_{definition}, path_{path} {
        for (const StepDefinition* const step : definition.all_steps()) {
            std::visit([this](const auto& work) { note(work); }, step->work);
        }
        for (const DrawDefinition& draw : definition.draws) {
            std::visit([&](const auto& kind) { note(kind, draw.instances); }, draw.kind);
            partners_.push_back(draw.instances);
        }
        for (const PassDefinition& pass : definition.passes) {
            read(pass.shader);
        }
        for (std::size_t round = 0; round < partners_.size(); ++round) {
            std::ranges::for_each(partners_, [this](const auto& group) { share_uses(group); });
        }
    }

    std::vector<BufferUse> uses;

private:
    void read(const std::string& shader) {
        if (shader.empty()) {
            return;
        }
        const gpu::ShaderSource source = gpu::load_shader(path_, shader, {});
        const std::vector<Token> tokens = code_tokens_of(source.text);
        for (std::size_t buffer = 0; buffer < uses.size(); ++buffer) {
            const Token* const array = array_in_block(tokens, definition_.buffers[buffer].name);
            for (std::size_t i = 0; array != nullptr && i + 2 < tokens.size(); ++i) {
                const auto rest = std::span{tokens}.subspan(i);
                if (&tokens[i] != array && (continues_with(rest, {array->text, "["}) ||
                                            continues_with(rest, {array->text, ".", "length"}))) {
                    note(uses[buffer], index_at(tokens, i + 2),
                         source.place_of(source.line_at(tokens[i].offset_in(source.text))));
                }
            }
        }
    }

    static void note(BufferUse& use, Index index, const std::string& place) {
        use.by_slot = use.by_slot || index != Index::other;
        if (index != Index::slot) {
            use.whole = place + " indexes it by something other than slot()";
        }
    }

    void note(const KernelDefinition& kernel) { read(kernel.shader); }
    void note(const Sort& sort) {
        uses[sort.keys].whole = uses[sort.values].whole = "it is sorted";
    }
    void note(const Scan& scan) { uses[scan.numbers].whole = "it is scanned"; }
    void note(const Swap& swap) { partners_.push_back(swap.pair.buffers); }
    static void note(const Group& /*group*/) {}

    void note(const Compact& compact) {
        uses[compact.flags] = uses[compact.indices] = {"a compaction makes one list", true};
    }

    void note(const Grid& grid) {
        uses[grid.items].by_slot = true;
        if (grid.sorted) {
            uses[*grid.sorted].whole = "a grid sorts into it";
        }
    }

    void note(const MeshDraw& draw, const std::vector<std::size_t>& instances) {
        read(draw.instance);
        for (const std::string& shader : {draw.shaders.deform, draw.shaders.surface,
                                          draw.shaders.vertex, draw.shaders.fragment}) {
            read(shader);
        }
        for (const std::size_t buffer : instances) {
            uses[buffer].by_slot = uses[buffer].by_slot || draw.is_set;
            if (draw.commands) {
                uses[buffer].whole = "a draw's own commands reach all of it";
            }
        }
        if (draw.commands) {
            uses[*draw.commands].whole = "its commands are drawn in one call";
        }
    }

    void note(const ParticleDraw& draw, const std::vector<std::size_t>& /*instances*/) {
        read(draw.source);
    }

    void share_uses(const std::vector<std::size_t>& group) {
        for (const std::size_t a : group) {
            for (const std::size_t b : group) {
                uses[a].by_slot = uses[a].by_slot || uses[b].by_slot;
                if (uses[a].whole.empty() && !uses[b].whole.empty()) {
                    uses[a].whole = fmt::format("it goes with {}, and {}",
                                                definition_.buffers[b].name, uses[b].whole);
                }
            }
        }
    }

    const Definition& definition_;
    const gpu::ShaderPath& path_;
    std::vector<std::vector<std::size_t>> partners_;  // buffers that must be paged alike
};

}  // namespace

gpu::Paging BufferUse::paging_for(const BufferDefinition& buffer, std::size_t size,
                                  const gpu::Limits& limits) const {
    const std::size_t in_block = limits.storage_block_bytes / buffer.layout.stride;
    const std::size_t in_page = gpu::page_items(limits);
    const std::size_t most_unpaged = by_slot ? std::min(in_block, in_page) : in_block;
    if (size <= most_unpaged) {
        return gpu::Paging::whole;
    }
    if (whole.empty() && in_block >= in_page) {
        return gpu::Paging::per_item;
    }
    throw MachineError{"the buffer {} can't have {} elements: a shader here sees {}, so {} would "
                       "fit. It can't be split into pages, because {}",
                       buffer.name,
                       format_count(size),
                       format_bytes(limits.storage_block_bytes),
                       format_count(most_unpaged),
                       whole.empty() ? "an element has over 64 bytes" : whole};
}

std::vector<BufferUse> buffer_uses(const Definition& definition, const gpu::ShaderPath& path) {
    return UseFinder{definition, path}.uses;
}

}  // namespace myriad::custom
