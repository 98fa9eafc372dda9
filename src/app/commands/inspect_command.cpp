#include "app/commands/commands.hpp"
#include "app/output/console.hpp"
#include "app/output/json.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "custom/resolve.hpp"
#include "io/csv/instance_list.hpp"
#include "io/image/image.hpp"
#include "io/vox/vox.hpp"
#include "model/animation/pose.hpp"
#include "model/facts.hpp"
#include "voxel/model.hpp"
#include "voxel/world_file.hpp"

namespace myriad::app {
namespace {

/// Converts each float by its shortest decimal form, so that JSON shows 0.1 and not the
/// 0.10000000149 that a cast to double gives.
Json short_json(dvec3 origin, vec3 vector) {
    const auto widen = [](float part) { return parse_number(fmt::format("{}", part)).value_or(0); };
    return {origin.x + widen(vector.x), origin.y + widen(vector.y), origin.z + widen(vector.z)};
}

Json inspect_image(const io::Path& path) {
    const io::Image image = io::load_image(path);
    return {{"type", "image"},
            {"width", image.size.x},
            {"height", image.size.y},
            {"has_alpha", image.has_alpha}};
}

Json inspect_list(const io::Path& path) {
    const io::InstanceList list = io::load_instance_list(path);
    print_notes(list.notes);
    return {{"type", "instance list"},
            {"instances", list.instances.size()},
            {"min", short_json(list.origin, list.min)},
            {"max", short_json(list.origin, list.max)}};
}

void add_animation(const model::Rig& rig, Json& facts) {
    facts["clips"] = Json::array();
    for (const model::Clip& clip : rig.clips) {
        facts["clips"].push_back({{"name", clip.name}, {"seconds", clip.seconds}});
    }
    facts["joints"] = rig.joint_count();
}

Json inspect_model(const io::Path& path, const Options& options) {
    model::Model loaded = model::load(path);
    print_notes(loaded.notes);
    if (options.clip || options.time) {
        if (!loaded.rig || loaded.rig->clips.empty()) {
            throw InputError{"{} has no clips; leave out --clip and --time", path.string()};
        }
        const std::size_t clip =
            model::find_clip(loaded, options.clip.value_or("0"), path.string());
        loaded = model::posed(std::move(loaded), clip, options.time.value_or(0));
    }
    const model::Facts facts = model::facts_of(loaded, path.string());
    Json json{{"type", facts.triangles > 0 ? "mesh" : "point cloud"},
              {"triangles", facts.triangles},
              {"points", facts.points},
              {"min", {facts.min.x, facts.min.y, facts.min.z}},
              {"max", {facts.max.x, facts.max.y, facts.max.z}},
              {"area", facts.area},
              {"signed_volume", facts.signed_volume},
              {"has_colors", facts.has_colors},
              {"gpu_instances", facts.gpu_instances}};
    if (!loaded.splats.all.empty()) {
        json["splats"] = loaded.splats.all.size();
        json["harmonics"] = loaded.splats.degree;
    }
    if (loaded.rig) {
        add_animation(*loaded.rig, json);
    }
    return json;
}

Json inspect_vox(const io::Path& path) {
    const voxel::ModelFacts facts = voxel::model_facts(io::load_vox(path).voxels, path.string());
    return {{"type", "voxel model"},
            {"voxels", facts.voxels},
            {"size", {facts.size.x, facts.size.y, facts.size.z}},
            {"exposed_faces", facts.exposed_faces},
            {"colors", facts.colors}};
}

Json inspect_world(const io::Path& path) {
    const voxel::World world = voxel::decode_world(io::read_bytes(path), path.string());
    return {
        {"type", "voxel world"}, {"chunk", world.side()}, {"stored_chunks", world.edits().size()}};
}

Json inspect_preset(const io::Path& path) {
    const host::Target target = custom::resolve(path.string());
    Json params = Json::object();
    for (const Setting& setting : target.make_params()->chosen()) {
        params[setting.key] = json_of(setting.value);
    }
    return {{"type", "preset"}, {"scene", target.scene->name}, {"params", params}};
}

Json inspect(const io::Path& path, const Options& options) {
    const std::string extension = io::extension_of(path);
    if ((options.clip || options.time) && !model::is_model_file(path)) {
        throw InputError{"--clip and --time are for models, and {} is none", path.string()};
    }
    if (std::ranges::count(io::image_extensions(), extension) > 0) {
        return inspect_image(path);
    }
    if (model::is_model_file(path)) {
        return inspect_model(path, options);
    }
    if (std::ranges::count(io::list_extensions(), extension) > 0) {
        return inspect_list(path);
    }
    if (extension == ".vox") {
        return inspect_vox(path);
    }
    if (extension == ".mvox") {
        return inspect_world(path);
    }
    if (extension == ".toml") {
        return inspect_preset(path);
    }
    throw InputError{"can't inspect {}; Myriad reads {}", path.string(),
                     join(host::openable_extensions(), " ")};
}

}  // namespace

void inspect_command(const Options& options) {
    const Json facts = inspect(options.target, options);
    if (options.json) {
        fmt::print("{}", json_text(facts));
        return;
    }
    Table table;
    for (const auto& [name, value] : facts.items()) {
        table.push_back({name, value.is_string()
                                   ? value.get<std::string>()
                                   : value.dump(-1, ' ', false, Json::error_handler_t::replace)});
    }
    print_table(table);
}

}  // namespace myriad::app
