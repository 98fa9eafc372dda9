#include "textures.hpp"

#include "myriad/math.hpp"
#include "myriad/utility.hpp"
#include "voxel/generation/landscape.hpp"
#include "voxel/prism.hpp"

#include <array>
#include <bit>

namespace myriad::voxels {
namespace {

constexpr int tile_size = 16;

/// Returns a random value from 0 to 1, which is the same within each block of `grain` texels.
float speckle(ivec2 at, ivec2 grain, std::uint32_t seed = 0) {
    const ivec2 block = (at & (tile_size - 1)) / grain;
    return Random{seed, static_cast<std::uint32_t>(block.x + (tile_size * block.y))}.unit();
}

// Each pattern says how far a texel is from its tile's dark colour towards its light one.

float grainy(ivec2 at) {
    return (0.55F * speckle(at, {1, 1})) + (0.45F * speckle(at + 1, {2, 2}, 1));
}

float rocky(ivec2 at) {
    return (0.25F * speckle(at, {1, 1})) +
           (0.75F * speckle({at.x + (at.y / 2 * 3), at.y}, {4, 2}, 2));
}

float leafy(ivec2 at) {
    return glm::smoothstep(0.15F, 0.85F,
                           (0.35F * speckle(at, {1, 1})) +
                               (0.65F * speckle({at.x + (at.y / 2), at.y}, {2, 2}, 3)));
}

float bark(ivec2 at) {
    return (0.25F * speckle(at, {1, 1})) + (0.75F * speckle({at.x, at.y + (5 * at.x)}, {1, 8}, 4));
}

float flecked(ivec2 at) {
    return speckle({at.x + (3 * at.y), at.y}, {4, 1}, 5) < 0.13F ? 0.1F
                                                                 : 0.85F + (0.15F * grainy(at));
}

float courses(ivec2 at, int length) {
    const ivec2 shifted{at.x + (at.y / 4 * length / 2), at.y};
    const bool joint = shifted.y % 4 == 3 || shifted.x % length == 0;
    return joint
               ? 0
               : 0.55F + (0.3F * speckle(shifted, {length, 4}, 6)) + (0.15F * speckle(at, {2, 1}));
}

float bricks(ivec2 at) {
    return courses(at, 8);
}

float boards(ivec2 at) {
    return courses(at, 16);
}

float framed(ivec2 at) {
    const ivec2 inset = glm::min(at, tile_size - 1 - at);
    return std::min(inset.x, inset.y) == 0 ? 0.1F : 0.75F + (0.25F * grainy(at));
}

struct Tile {
    std::uint32_t dark;
    std::uint32_t light;
    float (*pattern)(ivec2);
};

/// The layers of the array texture. After the first, they are in the order of voxel::Natural.
constexpr std::array<Tile, 17> tiles{{
    {0x6b4a32, 0x96704a, grainy},   // the side of grass
    {0x4f8a2e, 0x7fb243, grainy},   // grass
    {0x6b4a32, 0x96704a, grainy},   // dirt
    {0x74726f, 0x9e9a94, rocky},    // stone
    {0xd9ba7a, 0xf2dca4, grainy},   // sand
    {0x0f6f9c, 0x1378a6, rocky},    // water
    {0x4a3322, 0x7a5736, bark},     // wood
    {0x24601f, 0x559a34, leafy},    // leaves
    {0xe2e9f2, 0xfafcff, grainy},   // snow
    {0x7d4638, 0xc4694c, bricks},   // brick
    {0x6e4d2a, 0xd1a467, boards},   // planks
    {0xb04414, 0xf2a02a, leafy},    // autumn
    {0xde7fa8, 0xffd3e2, leafy},    // blossom
    {0x3a3632, 0xeee9de, flecked},  // birch
    {0x3d4450, 0x5d6675, rocky},    // slate
    {0xd9822b, 0xffd98a, framed},   // glow
    {0xf4f4f4, 0xffffff, framed},   // tinted by the palette's colours
}};

}  // namespace

gpu::Texture make_tiles(gpu::Device& device) {
    std::vector<u8vec4> texels;
    for (const Tile& layer : tiles) {
        for (int i = 0; i < tile_size * tile_size; ++i) {
            const ivec2 at{i % tile_size, i / tile_size};
            const bool turf = &layer == tiles.data() &&
                              static_cast<float>(at.y) < 4 + (4 * speckle({at.x, 0}, {1, 1}));
            const Tile& tile = turf ? tiles[1] : layer;
            texels.emplace_back(glm::mix(vec4{srgb_bytes(tile.dark)}, vec4{srgb_bytes(tile.light)},
                                         tile.pattern(at)));
        }
    }
    gpu::Texture texture{device,
                         {.name = "Tiles",
                          .format = gpu::Format::srgba8,
                          .size = ivec2{tile_size},
                          .levels = gpu::full_mip_chain(ivec2{tile_size}),
                          .layers = tiles.size(),
                          .sampling = gpu::Sampling::tiled}};
    texture.upload(texels);
    return texture;
}

gpu::Texture make_palette(gpu::Device& device, const voxel::Palette& palette) {
    gpu::Texture texture{
        device, {.name = "Palette", .format = gpu::Format::srgba8, .size = {palette.size(), 1}}};
    texture.upload(palette);
    return texture;
}

gpu::Texture make_prism_tables(gpu::Device& device) {
    const voxel::PrismTables& tables = voxel::prism_tables();
    std::vector<std::uint32_t> words;
    for (std::size_t rotation = 0; rotation < voxel::rotation_count; ++rotation) {
        for (const voxel::Triangle triangle : tables.triangles.at(rotation)) {
            words.push_back(std::bit_cast<std::uint32_t>(triangle));
        }
        for (const auto& half : tables.cover.at(rotation)) {
            words.insert(words.end(), half.begin(), half.end());
        }
    }
    const ivec3 size{words.size() / voxel::rotation_count, voxel::rotation_count, 1};
    gpu::Texture texture{device,
                         {.name = "Prisms",
                          .format = gpu::Format::r32ui,
                          .size = size,
                          .depth = 1,
                          .sampling = gpu::Sampling::exact}};
    texture.upload_box(ivec3{0}, size, std::as_bytes(std::span{words}));
    return texture;
}

gpu::Texture make_lake_depths(gpu::Device& device, std::uint32_t seed) {
    constexpr std::size_t side = 512;
    constexpr int cells_each = 2048 / side;
    const voxel::Landscape land{seed};
    std::vector<vec4> depths(side * side);
    parallel_for(depths.size(), side, [&](std::size_t i) {
        depths[i].x = static_cast<float>(
            -land.height(ivec2{i % side, i / side} * cells_each + (cells_each / 2)));
    });
    gpu::Texture texture{device,
                         {.name = "Lake depths",
                          .format = gpu::Format::r32f,
                          .size = ivec2{side},
                          .sampling = gpu::Sampling::tiled}};
    texture.upload_floats(depths);
    return texture;
}

}  // namespace myriad::voxels
