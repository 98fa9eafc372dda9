#include "host/places/landscape.hpp"

#include "core/lists.hpp"

namespace myriad::host {
namespace {

/// A grid of quads, one unit across. Its outermost ring is a skirt, which hangs down to hide the
/// cracks between tiles of different sizes.
render::MeshData tile_mesh() {
    constexpr std::uint32_t quads = 16;
    constexpr std::uint32_t across = quads + 3;
    render::MeshData mesh;
    for (std::uint32_t i = 0; i < across * across; ++i) {
        const vec2 cell = vec2{uvec2{i % across, i / across}} - 1.0F;
        const vec2 within = glm::clamp(cell, 0.0F, float{quads});
        const vec2 place = within / float{quads} - 0.5F;
        mesh.vertices.push_back({{place.x, cell == within ? 0 : -0.03F, place.y}, y_axis});
        if (cell.x >= 0 && cell.y >= 0) {
            mesh.indices.insert(mesh.indices.end(),
                                {i, i - across, i - across - 1, i, i - across - 1, i - 1});
        }
    }
    return mesh;
}

render::MeshRenderer tile_shape(Host& host, std::string surface) {
    render::MeshRenderer shape =
        host.renderer(tile_mesh(), {.roughness = 1},
                      {.deform = "host/landscape/drape.glsl", .surface = std::move(surface)});
    shape.casts_shadows = false;
    return shape;
}

}  // namespace

Landscape::Landscape(Host& host, HeightMap map, std::string surface)
    : map_{std::move(map)}, texture_{host.device(),
                                     {.name = "Height map",
                                      .format = gpu::Format::rgba32f,
                                      .size = ivec2{HeightMap::side},
                                      .sampling = gpu::Sampling::tiled}},
      tiles_{host.buffer<vec4>("LandTiles", 0)},
      set_{host.device(),
           {.model = {tile_shape(host, std::move(surface))},
            .source = {.buffers = {&tiles_},
                       .function = "host/landscape/tiles.glsl",
                       .follows_time = true}}} {
    texture_.upload_floats(map_.texels);
}

render::InstanceInputs Landscape::inputs(render::InstanceInputs own) const {
    own.bindings.push_back(gpu::read("height_map_of_land", texture_));
    own.uniforms = joined(std::move(own.uniforms), {{"land_middle", map_.middle},
                                                    {"land_spacing", map_.spacing},
                                                    {"mountains_from", map_.mountains_from}});
    return own;
}

void Landscape::split(vec3 eye, float reach, vec2 center, float size,
                      std::vector<vec4>& tiles) const {
    const vec3 middle{center.x, map_.at(center).height, center.y};
    if (size <= 0.25F || glm::distance(eye, middle) > reach * size) {
        tiles.emplace_back(middle, size);
        return;
    }
    for (const vec2 corner : {vec2{-1, -1}, vec2{1, -1}, vec2{-1, 1}, vec2{1, 1}}) {
        split(eye, reach, center + corner * (size / 4), size / 2, tiles);
    }
}

void Landscape::draw(Frame& frame, render::InstanceInputs own) {
    // Tiles are split until their triangles are small enough for the compute rasteriser.
    const render::Shot& shot = frame.shot();
    const vec3 eye = shot.camera.eye;
    const float reach =
        std::clamp(static_cast<float>(shot.size.y / shot.camera.half_height() / 700), 1.0F, 6.0F);
    if (std::exchange(tiled_for_, vec4{eye, reach}) != vec4{eye, reach}) {
        std::vector<vec4> tiles;
        split(eye, reach, glm::round(map_.middle),
              std::exp2(std::ceil(std::log2(10 * map_.mountains_from))), tiles);
        tiles_.assign(tiles);
    }
    frame.draw_scenery(set_, inputs(std::move(own)));
}

}  // namespace myriad::host
