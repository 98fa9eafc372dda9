#include "surface.hpp"

#include "myriad/utility.hpp"
#include "textures.hpp"

#include <numeric>

namespace myriad::voxels {
namespace {

using gpu::read;
using voxel::Mesher;

constexpr std::uint32_t cell_vertices = 48;
constexpr double any_distance = 1e30;

std::vector<std::uint32_t> counting_to(std::uint32_t end) {
    std::vector<std::uint32_t> numbers(end);
    std::iota(numbers.begin(), numbers.end(), 0U);
    return numbers;
}

/// The naive baseline: a draw call for each cell, with the cells and the shader of `mesher=cubes`.
void draw_each_cell(std::span<const SlotRecord> slots) {
    for (const SlotRecord& slot : slots) {
        for (std::uint32_t cell = 0; cell < slot.counts[voxel::slanted]; ++cell) {
            glDrawElementsInstancedBaseVertexBaseInstance(
                GL_TRIANGLES, cell_vertices, GL_UNSIGNED_INT, nullptr, 1,
                static_cast<GLint>(slot.key << 6U), slot.first_face + cell);
        }
    }
}

}  // namespace

Surface::Surface(host::Host& host, const Settings& settings, const voxel::World& world)
    : host_{host}, settings_{settings}, side_{world.side()}, tiles_{make_tiles(host.device())},
      palette_{make_palette(host.device(), world.palette())},
      prisms_{make_prism_tables(host.device())},
      face_indices_{host.table<std::uint32_t>("Indices of a face", {0, 1, 2, 0, 2, 3})},
      cell_indices_{host.table("Indices of a cell", counting_to(cell_vertices))},
      no_commands_{host.table<gpu::DrawCommand>("Commands", {{}})} {
    if (world.recipe().kind == voxel::SourceKind::terrain) {
        terrain_seed_ = world.recipe().seed;
    }
}

render::MaterialDesc Surface::material() const {
    render::MaterialDesc desc{
        .vertex = voxel::writes_cells(settings_.mesher) ? "scenes/voxels/shaders/cell.vert"
                                                        : "scenes/voxels/shaders/face.vert",
        .fragment = "scenes/voxels/shaders/voxel.frag",
        .faces = settings_.show == View::cut_away ? gpu::Faces::both : gpu::Faces::front,
        .bindings = {read("tiles", tiles_), read("palette", palette_), read("prisms", prisms_)}};
    if (settings_.show != View::shaded) {
        desc.defines.emplace_back("DEBUG_VIEW");
    }
    return desc;
}

/// Where quads and triangles mix, a triangle is a quad whose second half is degenerate (no area).
std::uint32_t Surface::indices_each() const {
    if (voxel::writes_cells(settings_.mesher)) {
        return cell_vertices;
    }
    return settings_.mesher == Mesher::greedy || settings_.mesher == Mesher::gpu ? 6 : 3;
}

std::vector<gpu::Uniform> Surface::eye_uniforms(dvec3 eye, dvec3 middle) const {
    const dvec3 chunk = glm::floor(middle / static_cast<double>(side_));
    return {{"side", side_},
            {"middle_chunk", chunk},
            {"eye_from_middle", eye - chunk * static_cast<double>(side_)}};
}

const gpu::Array& Surface::cull(host::Frame& frame, const MeshBuffers& mesh, dvec3 middle,
                                bool for_shadows, std::vector<gpu::Uniform> uniforms) {
    if (commands_used_ == commands_.size()) {
        commands_.push_back(host_.table<gpu::DrawCommand>("Commands", {}));
    }
    gpu::Array& commands = commands_[commands_used_++];
    commands.resize(mesh.slots.size() * voxel::direction_count);
    uniforms = joined(std::move(uniforms), eye_uniforms(frame.shot().camera.eye, middle));
    uniforms.emplace_back("index_count", indices_each());

    const auto pass = for_shadows ? frame.pass("shadows", gpu::Owner::host) : frame.pass("cull");
    host_.dispatch(for_shadows ? host_.kernel("scenes/voxels/shaders/cull.comp", {"FOR_SHADOWS"})
                               : host_.kernel("scenes/voxels/shaders/cull.comp"),
                   commands.size(), {read(mesh.slots), gpu::write(commands)}, uniforms);
    return commands;
}

/// Returns the hardware's commands for each shadow map. A coarse map gets none, but a pass in
/// compute.
std::vector<const gpu::Array*> Surface::cull_shadows(host::Frame& frame, const MeshBuffers& mesh,
                                                     dvec3 middle) {
    const render::Look look = frame.look();
    const dvec3 eye = frame.shot().camera.eye;
    const gpu::Array& faces = mesh.faces;
    const bool suits_compute = !voxel::writes_cells(settings_.mesher) &&
                               settings_.show != View::cut_away && faces.size() > 0 &&
                               faces.page(0).size() <= host_.device().limits().storage_block_bytes;
    std::vector<const gpu::Array*> lists;
    for (const Sphere& region : look.shadow_regions) {
        const gpu::Array& commands =
            cull(frame, mesh, middle, true,
                 {{"to_sun", glm::normalize(look.sun.direction)},
                  {"region", glm::dvec4{region.center - eye, region.radius}}});
        const double largest_face =
            side_ * render::shadow_map_size / (2 * region.radius);  // in texels
        const bool in_compute =
            suits_compute && largest_face < 2 * double{frame.shot().shadow_crossover};
        if (in_compute) {
            const auto run = [this, &commands, &faces](render::PassContext& pass) {
                constexpr std::size_t group_size = 64;
                const gpu::Program& kernel = host_.kernel("scenes/voxels/shaders/shadow.comp");
                gpu::dispatch(pass.device(), kernel, group_size * commands.size(),
                              pass.bindings_for(kernel, {read(commands), read(faces)}),
                              pass.uniforms_for(kernel, {}));
            };
            frame.add_pass(
                {.name = "shadows",
                 .stage = render::FrameStage::shadows,
                 .writes = {"computed_shadows"},
                 .run = run,
                 .accounting = render::Accounting::host,
                 .uniforms = joined(eye_uniforms(eye, middle), {{"shadow_region", lists.size()}})});
        }
        lists.push_back(in_compute ? nullptr : &commands);
    }
    return lists;
}

/// Returns what all of a frame's draws have in common.
render::Draw Surface::shared_draw(host::Frame& frame, const Subject& subject) {
    const Sphere brush = subject.brush;
    const render::Camera& camera = frame.shot().camera;
    render::Draw draw{.instances = subject.faces,
                      .multi_draw = true,
                      .casts_shadows = settings_.show != View::cut_away,
                      .uniforms = eye_uniforms(camera.eye, subject.range.center),
                      .has_true_motion = !subject.is_simulated};
    if (terrain_seed_ && frame.shot().has_details() && !lake_depths_) {
        lake_depths_ = make_lake_depths(host_.device(), *terrain_seed_);
    }
    draw.bindings = {read("lake_depths", lake_depths_ ? *lake_depths_ : palette_)};
    draw.geometry.indices = voxel::writes_cells(settings_.mesher) ? &cell_indices_ : &face_indices_;
    draw.uniforms.insert(draw.uniforms.end(),
                         {{"time", std::fmod(frame.time(), 20 * std::numbers::pi)},
                          {"has_lake", lake_depths_ && frame.shot().has_details()},
                          {"brush", glm::dvec4{brush.center - camera.eye, brush.radius}},
                          {"cut_distance", glm::distance(camera.eye, camera.target)}});
    return draw;
}

void Surface::draw(host::Frame& frame, const Subject& subject) {
    commands_used_ = 0;
    render::Draw draw = shared_draw(frame, subject);
    draw.material =
        &material_.emplace(host_.device(), material());  // the device keeps the programs
    const dvec3 middle = subject.range.center;
    const render::Camera& camera = frame.shot().camera;

    // Chunks beyond this distance are left to the compute rasteriser.
    double small_from = any_distance;
    if (settings_.raster == render::Raster::compute && settings_.mesher == Mesher::gpu &&
        settings_.show == View::shaded) {
        small_from = SmallFaces::distance(frame.shot()) + side_;
        (small_faces_ ? *small_faces_ : small_faces_.emplace(host_)).begin(frame, material(), draw);
    }
    const double nearest =
        glm::dot(middle - camera.eye, glm::normalize(camera.target - camera.eye)) -
        subject.range.radius - side_;

    for (const MeshBuffers* const mesh : subject.meshes) {
        const auto between = [&](double from, double to) -> const gpu::Array& {
            return cull(
                frame, *mesh, middle, false,
                {{"both_sides", settings_.show == View::cut_away}, {"distances", dvec2{from, to}}});
        };
        draw.geometry.instances = {&mesh->faces};
        if (settings_.mesher == Mesher::draw_each) {
            draw.calls = [slots = subject.slots](const gpu::Program&) { draw_each_cell(slots); };
        } else {
            draw.commands =
                nearest < small_from ? &between(-any_distance, small_from) : &no_commands_;
            draw.shadow_commands = cull_shadows(frame, *mesh, middle);
        }
        if (small_faces_ && small_from < any_distance) {
            small_faces_->add(frame, between(small_from, any_distance), mesh->faces,
                              eye_uniforms(camera.eye, middle));
        }
        frame.draw(draw);
        draw.instances = 0;  // the first draw has counted those of all
    }
}

}  // namespace myriad::voxels
