// A tree is tapered limbs, and a few hundred cards: quads with a picture of leaves, cut out by
// alpha.
#include "species.hpp"

#include "myriad/math.hpp"

namespace myriad::meadow {
namespace {

/// The left half has a spray of leaves, and the right half a spruce's twig. Both are nearly white,
/// and take their colour from the vertices.
io::Image leaf_image() {
    constexpr int side = 256;
    io::Image image{{2 * side, side}};
    std::ranges::fill(image.pixels, u8vec4{215, 215, 205, 0});
    const auto leaf = [&](int half, vec2 stalk, float angle, vec2 size, float shade) {
        const vec2 along{std::sin(angle), -std::cos(angle)};
        const ivec2 first = glm::max(ivec2{(stalk - size.y) * float{side}}, 1);
        const ivec2 end = glm::min(ivec2{(stalk + size.y) * float{side}}, side - 1);
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                const vec2 offset = vec2{x, y} / float{side} - stalk;
                const float t = glm::dot(offset, along) / size.y;
                const float aside = (offset.x * along.y) - (offset.y * along.x);
                if (std::abs(aside) < 4 * size.x * t * (1 - t)) {
                    image.at((half * side) + x, y) =
                        srgb_bytes(vec3{1, 1, 0.9F} * shade * (aside > 0 ? 1 : 0.8F));
                }
            }
        }
    };
    Random random{1, 0};
    for (int i = 0; i < 64; ++i) {
        const float angle = static_cast<float>(golden_angle) * static_cast<float>(i);
        const vec2 stalk = 0.5F + 0.35F * std::sqrt(static_cast<float>(i) / 64) *
                                      vec2{std::sin(angle), -std::cos(angle)};
        leaf(0, stalk, angle + random.between(-0.9F, 0.9F), {0.034F, 0.14F},
             random.between(0.55F, 1));
    }
    for (int i = 0; i < 70; ++i) {
        const float t = static_cast<float>(i) / 70;
        leaf(1, {0.5F, 0.98F - (0.85F * t)},
             (i % 2 == 0 ? 1.0F : -1.0F) * random.between(0.6F, 1.1F) * (1.1F - (0.6F * t)),
             {0.013F, (0.5F - (0.36F * t)) * random.between(0.7F, 1)}, random.between(0.5F, 1));
    }
    return image;
}

class Tree {
public:
    Tree(std::uint32_t seed, vec3 bark, vec3 leaves)
        : random{seed, 0}, bark_{bark}, leaf_color_{leaves} {}

    void add_limb(vec3 from, vec3 to, float thick, float thin) {
        const float length = glm::distance(from, to);
        const std::vector<vec2> outline{{1.3F * thick, 0},
                                        {thick, 0.12F * length},
                                        {(thick + thin) / 2, 0.55F * length},
                                        {thin, length}};
        render::append(
            wood_, render::lathe(outline, thick > 0.15F ? 9 : 4, bark_ * random.between(0.8F, 1)),
            from, quat{y_axis, (to - from) / length});
    }

    /// A card is lit as the crown is, by `normal`, and not as the flat thing that it is. Each of
    /// its sides has its own triangles, so that this normal is never turned round.
    void add_card(vec3 middle, vec3 right, vec3 up, vec3 normal, float shade, float half) {
        const auto first = static_cast<std::uint32_t>(leaves_.vertices.size());
        const u8vec4 color = srgb_bytes(leaf_color_ * shade *
                                        vec3{random.between(0.8F, 1), random.between(0.88F, 1), 1});
        for (const vec2 corner : {vec2{-1, -1}, vec2{1, -1}, vec2{1, 1}, vec2{-1, 1}}) {
            const vec3 offset = corner.x * right + corner.y * up;
            leaves_.vertices.push_back({middle + offset,
                                        glm::normalize(normal + 0.35F * glm::normalize(offset)),
                                        {(half + 0.5F + (corner.x / 2)) / 2, 0.5F - (corner.y / 2)},
                                        color});
        }
        for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U, 0U, 2U, 1U, 0U, 3U, 2U}) {
            leaves_.indices.push_back(first + corner);
        }
    }

    render::MeshData finish(const model::Map& leaf_map) && {
        const auto wood_indices = static_cast<std::uint32_t>(wood_.indices.size());
        render::append(wood_, leaves_, vec3{0});
        wood_.submeshes = {{0, wood_indices},
                           {wood_indices, static_cast<std::uint32_t>(leaves_.indices.size())}};
        wood_.materials = {
            {.roughness = 1},
            {.roughness = 0.9F, .coverage = model::Coverage::cutout, .albedo_map = leaf_map}};
        return std::move(wood_);
    }

    Random random;

private:
    vec3 bark_;
    vec3 leaf_color_;
    render::MeshData wood_;
    render::MeshData leaves_;
};

/// Boughs reach from the trunk into a crown, and each ends in a tuft of cards.
Tree broadleaf(Tree tree, float trunk, vec3 crown, float girth) {
    constexpr int boughs = 22;
    const vec3 middle{0, trunk + (0.75F * crown.y), 0};
    tree.add_limb({0, -0.6F, 0}, middle + 0.3F * crown.y * y_axis, girth, 0.2F * girth);
    for (int bough = 0; bough < boughs; ++bough) {
        const float y = 1 - (1.65F * (static_cast<float>(bough) + 0.5F) / boughs);
        const float angle = static_cast<float>(golden_angle) * static_cast<float>(bough);
        const vec3 way{std::sqrt(1 - (y * y)) * std::cos(angle), y,
                       std::sqrt(1 - (y * y)) * std::sin(angle)};
        const vec3 end = middle + way * crown * tree.random.between(0.55F, 0.85F);
        tree.add_limb(y_axis * glm::mix(0.7F * trunk, middle.y, 0.4F + (0.55F * y)), end,
                      0.28F * girth, 0.06F * girth);
        for (int card = 0; card < 13; ++card) {
            const vec3 out = tree.random.direction();
            const vec3 place = end + 0.24F * crown.x * out * vec3{1, 0.75F, 1};
            const vec3 facing = glm::normalize(out + way + 0.8F * tree.random.direction());
            const vec3 right = glm::normalize(glm::cross(facing, tree.random.direction()));
            const float size = 0.35F + (0.105F * crown.x);
            const float depth = glm::length((place - middle) / crown);
            tree.add_card(place, size * right, size * glm::cross(facing, right),
                          glm::normalize(way + 0.7F * out + 0.4F * y_axis),
                          glm::clamp((0.9F * depth) + (0.2F * out.y), 0.45F, 1.0F), 0);
        }
    }
    return tree;
}

/// Twigs droop from the trunk in a spiral, ever shorter towards the top.
Tree conifer(Tree tree, float height, float reach) {
    constexpr int twigs = 190;
    tree.add_limb({0, -0.6F, 0}, 0.97F * height * y_axis, 0.26F, 0.02F);
    for (int twig = 0; twig < twigs; ++twig) {
        const float t = static_cast<float>(twig) / twigs;
        const float angle = static_cast<float>(golden_angle) * static_cast<float>(twig);
        const vec3 out{std::cos(angle), 0, std::sin(angle)};
        const vec3 along = glm::normalize(
            out + y_axis * (tree.random.between(-0.85F, -0.35F) + (1.6F * std::pow(t, 12.0F))));
        const float half = ((reach * (1 - t)) + 0.7F) * tree.random.between(0.45F, 0.6F);
        const vec3 right =
            glm::angleAxis(tree.random.between(-0.7F, 0.7F), along) * glm::cross(out, y_axis);
        tree.add_card(y_axis * height * glm::mix(0.2F, 0.97F, t) + half * along,
                      0.75F * half * right, half * along, glm::normalize(out + 0.7F * y_axis),
                      glm::mix(0.65F, 1.0F, t), 1);
    }
    return tree;
}

}  // namespace

std::vector<render::MeshData> tree_meshes() {
    const model::Map leaves = std::make_shared<const io::Image>(leaf_image());
    const vec3 bark = rgb(0x5e4a3a);
    return {
        broadleaf({1, bark, rgb(0x6fa03a)}, 3, {6.2F, 4.8F, 6.2F}, 0.42F).finish(leaves),
        conifer({2, bark, rgb(0x3f7a4c)}, 16, 3.4F).finish(leaves),
        broadleaf({3, rgb(0xe8e4d8), rgb(0xa8c848)}, 4, {3.2F, 5.2F, 3.2F}, 0.19F).finish(leaves),
        broadleaf({4, rgb(0x4a3630), rgb(0xffb4cf)}, 2, {4.4F, 3.1F, 4.4F}, 0.26F).finish(leaves),
        broadleaf({5, bark, rgb(0xe8a030)}, 2.8F, {4.6F, 4.4F, 4.6F}, 0.3F).finish(leaves)};
}

}  // namespace myriad::meadow
