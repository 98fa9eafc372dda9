// Reads [[kernels]]: the scene's own compute shaders, and the host's algorithms between them.
#include "core/lists.hpp"
#include "custom/read/readers.hpp"

namespace myriad::custom {
namespace {

class StepReader {
public:
    explicit StepReader(const Scope& scope) : scope_{scope} {}

    /// A step within a group has the group's `when`.
    StepDefinition read(const Section& section, std::optional<When> of_group) {
        common_ = of_group ? std::vector<std::string>{"only", "repeat"}
                           : std::vector<std::string>{"only", "repeat", "when", "group"};
        StepDefinition step{.only = scope_.conditions(section)};
        if (section.has("repeat")) {
            step.repeat = scope_.count(section, "repeat");
        }
        if (of_group || !section.has("group")) {
            step.work = read_work(section);
            step.when = of_group ? *of_group : read_when(section);
            return step;
        }
        section.allow(common_);
        step.when = read_when(section);
        require_few(section, "group", section.tables("group").size());
        Group group;
        for (const Section& member : section.tables("group")) {
            group.steps.push_back(read(member, step.when));
        }
        step.work = std::move(group);
        return step;
    }

private:
    static When read_when(const Section& section) {
        return static_cast<When>(section.choice("when", {"once", "step", "frame"}));
    }

    void allow(const Section& section, const std::vector<std::string>& keys) const {
        section.allow(joined(keys, common_));
    }

    decltype(StepDefinition::work) read_work(const Section& section) {
        if (section.has("sort")) {
            allow(section, {"sort", "values", "bits"});
            return read_sort(section);
        }
        if (section.has("scan")) {
            allow(section, {"scan"});
            return Scan{numbers(section, "scan")};
        }
        if (section.has("compact")) {
            allow(section, {"compact", "into", "total"});
            const std::size_t flags = numbers(section, "compact");
            const Compact compact{flags, numbers(section, "into"), numbers(section, "total")};
            if (std::set{flags, compact.indices, compact.total}.size() < 3) {
                section.fail("into", "compact, into and total must be three different buffers");
            }
            return compact;
        }
        if (section.has("swap")) {
            allow(section, {"swap"});
            return read_swap(section);
        }
        if (section.has("grid") && !section.has("shader")) {
            allow(section, {"grid", "position", "reach", "half_size", "into", "shader"});
            return read_grid(section);
        }
        allow(section, {"shader", "items", "reads", "writes", "clears", "mesh", "defines", "grid",
                        "indirect", "sort", "scan", "compact", "swap"});
        return read_kernel(section);
    }

    /// Reads the name of a buffer whose elements are one uint each.
    [[nodiscard]] std::size_t numbers(const Section& section, std::string_view key) const {
        const std::size_t index = scope_.buffer(section, key);
        const BufferDefinition& buffer = scope_.scene.buffers[index];
        if (buffer.layout.stride != 4 ||
            buffer.layout.fields[0].type.scalar != gpu::Scalar::whole) {
            section.fail(key, fmt::format("{} must have one field, a uint", buffer.name));
        }
        return index;
    }

    [[nodiscard]] Sort read_sort(const Section& section) const {
        const Sort sort{numbers(section, "sort"), numbers(section, "values"),
                        static_cast<unsigned>(section.number("bits", {1, 32}, 32))};
        if (sort.keys == sort.values) {
            section.fail("values", "the keys and the values must be two different buffers");
        }
        return sort;
    }

    [[nodiscard]] bool are_alike(std::size_t a, std::size_t b) const {
        return a != b && std::ranges::equal(scope_.scene.buffers[a].layout.fields,
                                            scope_.scene.buffers[b].layout.fields,
                                            [](const gpu::Field& x, const gpu::Field& y) {
                                                return x.type.scalar == y.type.scalar &&
                                                       x.type.width == y.type.width &&
                                                       x.type.rows == y.type.rows;
                                            });
    }

    [[nodiscard]] Swap read_swap(const Section& section) const {
        const auto& [buffers, images] = scope_.resources(section, "swap");
        const bool are_buffers =
            buffers.size() == 2 && images.empty() && are_alike(buffers[0], buffers[1]);
        const bool are_images =
            images.size() == 2 && buffers.empty() &&
            scope_.scene.images[images[0]].format == scope_.scene.images[images[1]].format;
        if (!are_buffers && !are_images) {
            section.fail("swap", "swap takes two buffers with fields of the same types, or two "
                                 "images of the same format");
        }
        return {{buffers, images}};
    }

    Grid read_grid(const Section& section) {
        Grid grid{.items = scope_.buffer(section, "grid"),
                  .reach = scope_.formula(section, "reach"),
                  .half_size = scope_.formulas(section, "half_size", 3)};
        const gpu::Field& position =
            read_field(section, "position", scope_.scene.buffers[grid.items]);
        if (position.type.scalar != gpu::Scalar::real || position.type.width < 3) {
            section.fail("position", "position must name a field that is a vec3 or a vec4");
        }
        grid.position = position.name;
        if (section.has("into")) {
            grid.sorted = scope_.buffer(section, "into");
            if (!are_alike(grid.items, *grid.sorted)) {
                section.fail("into", "into takes another buffer, with fields of the same types");
            }
        }
        gridded_.insert(grid.items);
        return grid;
    }

    [[nodiscard]] KernelDefinition read_kernel(const Section& section) const {
        static_cast<void>(section.text("shader"));  // which must be there
        KernelDefinition kernel{.shader = scope_.shader(section, "shader", ".comp"),
                                .defines = section.texts("defines"),
                                .reads = scope_.resources(section, "reads"),
                                .writes = scope_.resources(section, "writes"),
                                .clears = scope_.resources(section, "clears")};
        if (section.texts("writes").empty()) {
            section.fail("writes",
                         R"(a kernel must write a buffer or an image; add writes = ["NAME"])");
        }
        if (std::ranges::any_of(kernel.defines,
                                [](auto& text) { return text.find('\n') < text.size(); })) {
            section.fail("defines", R"(each of the defines is one line, like "GROUP 64")");
        }
        const std::vector<std::size_t>& written = kernel.writes.buffers;
        if (section.has("items")) {
            kernel.items = scope_.count(section, "items");
        } else if (!written.empty() &&
                   scope_.scene.buffers[written[0]].name == section.texts("writes")[0]) {
            kernel.items = scope_.size_of(written[0]);
        }
        if (section.has("mesh")) {
            kernel.mesh = scope_.meshes(section).front();
        }
        if (section.has("indirect")) {
            kernel.indirect = numbers(section, "indirect");
            kernel.items = kernel.items ? *kernel.items : scope_.count(section, "items");
        }
        if (section.has("grid")) {
            kernel.grid = scope_.buffer(section, "grid");
            if (!gridded_.contains(*kernel.grid)) {
                section.fail("grid", "no earlier step builds this grid; add one with grid, reach "
                                     "and half_size, and without a shader");
            }
        }
        return kernel;
    }

    const Scope& scope_;
    std::vector<std::string> common_;  // the keys that any step may have here
    std::set<std::size_t> gridded_;
};

}  // namespace

std::vector<StepDefinition> read_steps(const Scope& scope, const Section& top) {
    StepReader reader{scope};
    std::vector<StepDefinition> steps;
    for (const Section& section : top.tables("kernels")) {
        steps.push_back(reader.read(section, std::nullopt));
    }
    return steps;
}

std::vector<const StepDefinition*> Definition::all_steps() const {
    std::vector<const StepDefinition*> all;
    for (const StepDefinition& step : steps) {
        all.push_back(&step);
        if (const auto* const group = std::get_if<Group>(&step.work)) {
            for (const StepDefinition& member : group->steps) {
                all.push_back(&member);
            }
        }
    }
    return all;
}

}  // namespace myriad::custom
