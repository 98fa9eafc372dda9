// The rambler's mesh: a long-eared wanderer in a coat and a scarf, with a rucksack.
#include "myriad/meshes.hpp"
#include "skeleton.hpp"

namespace myriad::crowd {
namespace {

/// scenes/crowd/colors.glsl gives each rambler a coat, a fur and a scarf of its own. A vertex's
/// `uv` says which of them multiplies its colour, and an alpha of 0 says that none does.
struct Paint {
    std::uint32_t color = 0xffffff;
    vec2 uv{0};
    std::uint8_t alpha = 255;
};

constexpr Paint coat{};
constexpr Paint fur{.uv = {1, 0}};
constexpr Paint wool{.uv = {0, 1}};

constexpr Paint fixed(std::uint32_t color) {
    return {.color = color, .alpha = 0};
}

render::MeshData ball(std::uint32_t sides) {
    std::vector<vec2> outline;
    const std::uint32_t rings = (2 * sides / 3) + 1;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        const float angle = pi * static_cast<float>(ring) / static_cast<float>(rings);
        outline.emplace_back(std::max(std::sin(angle), 0.0F), -std::cos(angle));
    }
    return render::lathe(outline, sides, vec3{1});
}

class Body {
public:
    model::RestMesh finish() && {
        const auto count = static_cast<std::uint32_t>(mesh_.indices.size());
        rest_.mesh = {std::move(mesh_.vertices), std::move(mesh_.indices), {{0, count, 0}}};
        return std::move(rest_);
    }

    /// Each vertex follows the joint of `chain` that it has last passed, and near one, two joints.
    void add(const render::MeshData& part, vec3 place, vec3 scale, Paint paint,
             const std::vector<Joint>& chain, vec3 up = y_axis) {
        const vec3 mirror{side, 1, 1};
        const std::size_t first = mesh_.vertices.size();
        render::append(mesh_, part, place * mirror, quat{y_axis, glm::normalize(up * mirror)},
                       scale);
        for (model::Vertex& vertex : std::span{mesh_.vertices}.subspan(first)) {
            vertex.color = {glm::u8vec3{srgb_bytes(paint.color)}, paint.alpha};
            vertex.uv = paint.uv;
            std::vector<model::Influence> influences{{on_side(chain[0], side), 1}};
            for (std::size_t i = 1; i < chain.size(); ++i) {
                const vec3 joint = place_of(chain[i], side);
                const float past = glm::dot(vertex.position - joint,
                                            glm::normalize(joint - place_of(chain[i - 1], side)));
                const float passed_on =
                    influences.back().weight * glm::smoothstep(-0.045F, 0.045F, past);
                influences.back().weight -= passed_on;
                influences.push_back({on_side(chain[i], side), passed_on});
            }
            rest_.sources.push_back(static_cast<std::uint32_t>(rest_.sources.size()));
            rest_.deformer.influences.push_back(std::move(influences));
        }
    }

    float side = 1;

private:
    render::MeshData mesh_;
    model::RestMesh rest_;
};

render::MeshData turned(const std::vector<vec2>& outline, std::uint32_t sides) {
    return render::lathe(outline, sides, vec3{1});
}

void add_middle(Body& body) {
    const Paint cream = fixed(0xfff3dc);
    body.add(turned({{0, 0.34F},
                     {0.19F, 0.33F},
                     {0.205F, 0.36F},
                     {0.2F, 0.44F},
                     {0.185F, 0.53F},
                     {0.165F, 0.62F},
                     {0.14F, 0.7F},
                     {0.08F, 0.78F}},
                    14),
             vec3{0}, {1, 1, 0.9F}, coat, {hips, spine, chest});
    for (const vec3 button : {vec3{0, 0.46F, 0.178F}, vec3{0, 0.55F, 0.163F}}) {
        body.add(ball(5), button, {0.017F, 0.017F, 0.01F}, cream, {hips, spine, chest});
    }
    body.add(
        turned({{0.08F, -0.04F}, {0.14F, -0.035F}, {0.155F, 0}, {0.135F, 0.035F}, {0.08F, 0.04F}},
               12),
        {0, 0.755F, 0.005F}, vec3{1}, wool, {chest});
    body.add(ball(6), {0.085F, 0.66F, 0.15F}, {0.04F, 0.11F, 0.016F}, wool, {scarf},
             {-0.15F, 1, -0.25F});

    body.add(ball(16), {0, 0.93F, 0.01F}, {0.215F, 0.18F, 0.19F}, fur, {head});
    body.add(ball(10), {0, 0.875F, 0.145F}, {0.1F, 0.068F, 0.082F}, cream, {head});
    body.add(ball(6), {0, 0.905F, 0.222F}, {0.026F, 0.019F, 0.018F}, fixed(0x3a2226), {head});

    body.add(ball(9), {0, 0.59F, -0.19F}, {0.125F, 0.125F, 0.085F}, fixed(0x9a6238), {chest});
    body.add(turned(render::sharp({{0, -0.14F}, {0.045F, -0.14F}, {0.045F, 0.14F}, {0, 0.14F}}), 7),
             {0, 0.725F, -0.21F}, vec3{1}, wool, {chest}, x_axis);
    body.add(ball(8), {0, 0.42F, -0.28F}, {0.07F, 0.13F, 0.07F}, fur, {tail, tail_tip},
             {0, 0.25F, -1});
    body.add(ball(7), {0, 0.455F, -0.385F}, {0.05F, 0.06F, 0.05F}, cream, {tail_tip},
             {0, 0.5F, -1});
}

void add_side(Body& body) {
    body.add(ball(8), {0.092F, 0.96F, 0.167F}, {0.027F, 0.037F, 0.018F}, fixed(0x1c1420), {head});
    body.add(ball(4), {0.086F, 0.976F, 0.183F}, vec3{0.009F}, fixed(0xffffff), {head});
    body.add(ball(6), {0.143F, 0.89F, 0.127F}, {0.032F, 0.022F, 0.022F}, fixed(0xff9d94), {head});

    const vec3 ear_way{0.34F, 1, -0.07F};
    body.add(ball(8), {0.148F, 1.205F, -0.02F}, {0.062F, 0.19F, 0.03F}, fur, {ear, ear_tip},
             ear_way);
    body.add(ball(8), {0.15F, 1.21F, -0.003F}, {0.036F, 0.135F, 0.018F}, fixed(0xffb3a6),
             {ear, ear_tip}, ear_way);

    const vec3 arm = place_of(shoulder) - place_of(wrist);
    body.add(turned({{0, 0},
                     {0.05F, 0},
                     {0.048F, 0.07F},
                     {0.047F, 0.115F},
                     {0.048F, 0.16F},
                     {0.05F, 0.24F},
                     {0, 0.28F}},
                    8),
             place_of(wrist), vec3{1}, coat, {shoulder, elbow}, arm);
    body.add(ball(7), place_of(wrist) - 0.1F * arm, vec3{0.045F}, fur, {wrist});

    body.add(
        turned({{0.04F, 0.06F}, {0.044F, 0.19F}, {0.048F, 0.24F}, {0.052F, 0.29F}, {0.06F, 0.42F}},
               8),
        {0.09F, 0, 0}, vec3{1}, fixed(0x3e4258), {thigh, knee});
    body.add(turned({{0, 0}, {0.95F, 0}, {1, 0.25F}, {0.85F, 0.65F}, {0.5F, 0.92F}, {0, 1}}, 9),
             {0.09F, 0, 0.028F}, {0.06F, 0.105F, 0.092F}, fixed(0x6b3f26), {ankle});
}

}  // namespace

model::RestMesh rambler_mesh() {
    Body body;
    add_middle(body);
    add_side(body);
    body.side = -1;
    add_side(body);
    return std::move(body).finish();
}

}  // namespace myriad::crowd
