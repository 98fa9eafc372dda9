#include "planting.hpp"

#include "myriad/files.hpp"
#include "myriad/instancing.hpp"
#include "myriad/math.hpp"
#include "myriad/utility.hpp"
#include "species.hpp"

namespace myriad::meadow {
namespace {

std::vector<render::MeshData> own_shapes(host::Host& host, const std::string& mesh) {
    return mesh == "auto"
               ? tree_meshes()
               : std::vector{host.mesh_data(mesh, {.up = host.placing().up, .fit = false})};
}

void measure_heights(Planting& planting) {
    std::vector<model::Bounds> boxes;
    boxes.reserve(planting.shapes.size());
    for (const render::MeshData& shape : planting.shapes) {
        boxes.push_back(model::bounds_of(shape.vertices));
    }
    for (Plant& plant : planting.plants) {
        const vec3 up{plant.model[1]};
        const model::Bounds& box = boxes[plant.shape];
        const float top = glm::dot(glm::max(up * vec3{box.min}, up * vec3{box.max}), vec3{1});
        // One that lies low would otherwise bend too sharply.
        plant.height =
            std::max({top, 0.5F * glm::length(up) * static_cast<float>(box.longest_side()), 1e-6F});
    }
}

/// Spruces take the heights and the slopes. Birches line the forest's edge, and cherries stand
/// alone.
Species species_at(const host::LandPoint& land, Random& random) {
    if (land.woods < 0.05F) {
        return std::array{cherry, oak, oak, birch, maple}.at(random.bits() % 5);
    }
    if (land.height + (90 * glm::length(land.slope)) + random.between(-12, 12) > 36) {
        return spruce;
    }
    const float lot = random.unit();
    if (lot < 0.07F) {
        return maple;
    }
    return lot > 0.35F + (0.5F * land.woods) ? birch : oak;
}

}  // namespace

Planting sown_forest(host::Host& host, std::size_t trees, const std::string& mesh,
                     std::uint32_t seed) {
    host.require_room_to_cull(trees, 2 * sizeof(Plant), sizeof(Plant), 3);
    Planting planting{host::rolling_hills(), own_shapes(host, mesh)};
    const auto plant = [&](vec2 place, Species species, float size, Random& random) {
        const vec3 tint =
            species == cherry
                ? vec3{1}
                : vec3{random.between(0.65F, 1), random.between(0.8F, 1), random.between(0.6F, 1)};
        planting.plants.push_back(
            {render::model_rows({place.x, planting.land.at(place).height, place.y},
                                glm::angleAxis(tau * random.unit(), y_axis), vec3{size}),
             mesh == "auto" ? std::uint32_t{species} : 0, srgb_bytes(tint)});
    };
    Random first{seed, 0};
    plant(lookout + vec2{1, -36}, cherry, 1.15F, first);
    plant(lookout + vec2{-47, -49}, oak, 1.1F, first);

    // The places spiral outwards, so more trees make a larger forest and not a denser one.
    constexpr double spacing = 7.5;
    for (std::uint32_t seat = 200; planting.plants.size() < trees; ++seat) {
        Random random{seed, seat};
        const float angle = wrap_angle(golden_angle * seat);
        const vec2 place = lookout +
                           static_cast<float>(spacing * std::sqrt(seat / std::numbers::pi)) *
                               vec2{std::cos(angle), std::sin(angle)} +
                           vec2{random.between(-2.5F, 2.5F), random.between(-2.5F, 2.5F)};
        const host::LandPoint land = planting.land.at(place);
        const bool is_bare =
            glm::length(land.slope) > 0.55F || land.height > random.between(330, 420);
        if (!is_bare && random.unit() < std::max(land.woods * land.woods, 0.02F)) {
            const Species species = species_at(land, random);
            plant(place, species, random.between(0.7F, 1.15F), random);
        }
    }
    planting.plants.resize(trees);
    measure_heights(planting);
    return planting;
}

Planting listed_plants(host::Host& host, const io::Path& file, const std::string& mesh) {
    const io::InstanceList list = io::load_instance_list(file);
    for (const std::string& note : list.notes) {
        host.note(note);
    }
    host.require_room_to_cull(list.instances.size(), 2 * sizeof(Plant), sizeof(Plant), 3);
    host.set_origin(list.origin);

    // A row that names no mesh, or one that can't be loaded, takes one of the scene's own.
    const render::MeshData unnamed;
    const auto named = mesh == "auto" ? host.listed_meshes(list, file, unnamed)
                                      : std::vector(list.meshes.size(), &unnamed);
    const bool needs_own = std::ranges::any_of(
        list.instances, [&](const io::Instance& row) { return named[row.mesh] == &unnamed; });
    Planting planting{.shapes =
                          needs_own ? own_shapes(host, mesh) : std::vector<render::MeshData>{}};
    const auto kinds =
        static_cast<std::uint32_t>(std::min<std::size_t>(planting.shapes.size(), birch + 1));
    std::vector<std::uint32_t> shape_of;
    for (const render::MeshData* const loaded : named) {
        shape_of.push_back(static_cast<std::uint32_t>(planting.shapes.size()));
        if (loaded != &unnamed) {
            planting.shapes.push_back(*loaded);
        }
    }

    std::vector<vec3> feet;
    for (const io::Instance& row : list.instances) {
        feet.push_back(row.position.value_or(vec3{0}));
        planting.plants.push_back(
            {render::model_rows(feet.back(), row.rotation.value_or(quat{1, 0, 0, 0}),
                                row.scale.value_or(vec3{1})),
             named[row.mesh] == &unnamed ? hash(static_cast<std::uint32_t>(feet.size())) % kinds
                                         : shape_of[row.mesh],
             row.color.value_or(u8vec4{255})});
    }
    if (!std::ranges::all_of(feet, [](vec3 foot) { return glm::length(foot) < 1e7F; })) {
        throw InputError{"{} has rows over 10,000 km from its middle; check its units",
                         file.string()};
    }
    planting.land = host::land_through(feet);
    measure_heights(planting);
    const auto is_off_the_land = [&](const Plant& plant) {
        const vec3 foot = plant.foot();
        return std::abs(foot.y - planting.land.at({foot.x, foot.z}).height) >
               (0.2F * plant.height) + 0.1F;
    };
    if (const auto off = std::ranges::count_if(planting.plants, is_off_the_land); off > 0) {
        host.note(fmt::format("{}: the land has a height only every {:.3g} m, so {} of the rows "
                              "stand above or below it",
                              file.string(), planting.land.spacing,
                              format_count(static_cast<std::uint64_t>(off))));
    }
    return planting;
}

}  // namespace myriad::meadow
