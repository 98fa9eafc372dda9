// Reads [buffers], [images] and the [[readouts]] that show them.
#include "core/error.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "custom/read/read_param.hpp"
#include "custom/read/readers.hpp"
#include "custom/std430.hpp"

namespace myriad::custom {
namespace {

gpu::Layout read_fields(const Section& buffer) {
    const std::vector<std::string> fields = buffer.texts("fields");
    if (fields.empty()) {
        buffer.fail("fields", R"(a buffer needs fields = ["vec3 place", ...], or commands = true)");
    }
    require_few(buffer, "fields", fields.size());
    try {
        return std430_layout(fields);
    } catch (const InputError& error) {
        buffer.fail("fields", error.what());
    }
}

BufferFile read_buffer_file(const Scope& scope, const Section& buffer, const gpu::Layout& layout) {
    const std::string name = buffer.text("from");
    const bool is_parameter = std::ranges::count(scope.parameters(is_data), name) > 0;
    BufferFile from{.file = {is_parameter ? name : scope.file(buffer, "from", name), is_parameter},
                    .loops = buffer.flag("loop", true)};
    if (buffer.has("rate")) {
        from.rate = scope.formula(buffer, "rate");
    }
    const Section columns = buffer.table("columns");
    columns.allow(names_of(layout.fields));
    for (const std::string& key : columns.keys()) {
        const gpu::FieldType type = std::ranges::find(layout.fields, key, &gpu::Field::name)->type;
        std::vector<std::string>& listed = from.columns[key];
        for (const Value& column : columns.values(key)) {
            listed.push_back(to_text(column));
        }
        if (listed.size() > type.width * type.rows) {
            columns.fail(key, fmt::format("the field {} has room for {} columns, not {}", key,
                                          type.width * type.rows, listed.size()));
        }
    }
    return from;
}

}  // namespace

BufferDefinition read_buffer(const Scope& scope, const Section& buffers, const std::string& name) {
    if (!is_identifier(name)) {
        buffers.fail(name, fmt::format("{} can't name a storage block; use letters, digits and _",
                                       in_quotes(name)));
    }
    const Section section = buffers.table(name);
    section.allow({"size", "fields", "commands", "from", "columns", "rate", "loop"});
    const bool commands = section.flag("commands", false);
    if (commands && section.has("fields")) {
        section.fail("fields", "commands have their five fields already; remove this line");
    }
    BufferDefinition buffer{.name = name, .holds_commands = commands};
    if (section.has("size") || !section.has("from")) {
        buffer.size = scope.count(section, "size");
    }
    buffer.layout = commands ? gpu::Layout{sizeof(gpu::DrawCommand), gpu::DrawCommand::fields()}
                             : read_fields(section);
    if (section.has("from") || section.has("columns") || section.has("rate")) {
        buffer.from = read_buffer_file(scope, section, buffer.layout);
    }
    return buffer;
}

ImageDefinition read_image(const Scope& scope, const Section& images, const std::string& name) {
    if (!is_identifier(name) || std::ranges::count(names_of(scope.scene.buffers), name) > 0 ||
        std::ranges::count(names_of(scope.scene.params), name) > 0) {
        images.fail(name, fmt::format("{} can't name an image; use letters, digits and _, and no "
                                      "buffer's or parameter's name",
                                      in_quotes(name)));
    }
    const Section section = images.table(name);
    section.allow({"size", "format", section.has("size") ? "tiled" : "history"});
    const std::vector<std::string> names{"rgba16f", "rgba32f", "rgba8", "r32f", "r32ui"};
    constexpr std::array formats{gpu::Format::rgba16f, gpu::Format::rgba32f, gpu::Format::rgba8,
                                 gpu::Format::r32f, gpu::Format::r32ui};
    const std::size_t format = section.choice("format", names, names.front());
    return {.name = name,
            .format = formats.at(format),
            .format_name = names[format],
            .size =
                section.has("size") ? scope.formulas(section, "size", 2) : std::vector<Formula>{},
            .tiled = section.flag("tiled", false),
            .history = section.flag("history", false)};
}

const gpu::Field& read_field(const Section& section, std::string_view key,
                             const BufferDefinition& buffer) {
    const std::vector<gpu::Field>& fields = buffer.layout.fields;
    const std::string name = section.text(key, fields.front().name);
    const auto found = std::ranges::find(fields, name, &gpu::Field::name);
    if (found == fields.end()) {
        section.fail(key, fmt::format("{} has no field {}; {}", buffer.name, in_quotes(name),
                                      suggest(name, names_of(fields))));
    }
    return *found;
}

ReadoutDefinition read_readout(const Scope& scope, const Section& section) {
    section.allow({"label", "unit", "help", "value", "buffer", "field"});
    ReadoutDefinition readout{.label = section.text("label"),
                              .unit = section.text("unit", ""),
                              .help = section.text("help", "")};
    if (section.has("value") == section.has("buffer")) {
        section.fail("value", "a read-out needs either a value or a buffer");
    }
    if (section.has("value")) {
        readout.value = scope.formula(section, "value");
    } else {
        readout.buffer = scope.buffer(section, "buffer");
        readout.field = read_field(section, "field", scope.scene.buffers[readout.buffer]);
    }
    return readout;
}

}  // namespace myriad::custom
