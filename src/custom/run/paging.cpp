#include "custom/run/paging.hpp"

#include "core/text.hpp"
#include "core/tokens.hpp"

#include <algorithm>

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
    /// A hook has its slot as an argument, and a kernel calls slot().
    void read(const std::string& shader, bool is_hook = false) {
        if (shader.empty()) {
            return;
        }
        const gpu::ShaderSource source = gpu::load_shader(path_, shader, {});
        const std::vector<Token> tokens = code_tokens_of(source.text);
        for (std::size_t buffer = 0; buffer < uses.size(); ++buffer) {
            const Token* const array = array_in_block(tokens, definition_.buffers[buffer].name);
            for (std::size_t i = 0; array != nullptr && i + 1 < tokens.size(); ++i) {
                const auto rest = std::span{tokens}.subspan(i + 1);
                if (tokens[i].text != array->text || &tokens[i] == array) {
                    continue;
                }
                if (continues_with(rest, {"[", "slot", "(", ")", "]"}) ||
                    (is_hook && continues_with(rest, {"[", "slot", "]"}))) {
                    uses[buffer].by_slot = true;
                } else if (rest[0].text == "[" || continues_with(rest, {".", "length"})) {
                    uses[buffer].whole = fmt::format(
                        "{} indexes it by something other than {}",
                        source.place_of(source.line_at(tokens[i].offset_in(source.text))),
                        is_hook ? "slot" : "slot()");
                }
            }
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
        read(draw.instance, true);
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
        read(draw.source, true);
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
