// rounded_down: a compute dispatch with too few work groups, because integer division rounds down.
#include "attraction.hpp"
#include "myriad/meshes.hpp"

namespace myriad::mistakes {
namespace {

constexpr GLuint cabin_count = 28;
constexpr vec3 hub{-14, 13.4, -8};
constexpr float wheel_radius = 10.6F;

render::MeshData cabin_mesh() {
    render::MeshData mesh = lathe({{0, 0}, {0.85, -0.5}, {0, -0.5}}, 8, Stripes::none);
    const render::MeshData tub =
        lathe({{0, -1.05}, {0.8, -1.05}, {0.62, -1.75}, {0, -1.8}}, 8, Stripes::none);
    const std::size_t roof = mesh.vertices.size();
    attach(mesh, tub, prop(vec3{0}, vec3{1}, 0xffffff));
    for (render::Vertex& vertex : std::span{mesh.vertices}.subspan(roof)) {
        vertex.color.a = 255;  // the tub takes the cabin's colour too
    }
    attach(mesh, render::builtin_mesh("column"), prop({0, -0.78, 0}, {1.2, 0.56, 1.2}, 0xffe9a8));
    return mesh;
}

std::vector<Prop> cabins_unplaced() {
    std::vector<Prop> cabins(cabin_count);
    for (std::size_t i = 0; i < cabin_count; ++i) {
        cabins[i] = prop(vec3{0}, vec3{0}, fair_color(i));
    }
    return cabins;
}

std::vector<Prop> steelwork(float turns) {
    const auto joint = [&](GLuint spoke, float out, float side) {
        const vec2 around = on_circle(turns + (static_cast<float>(spoke) / cabin_count));
        return hub + vec3{around * (out * wheel_radius), side};
    };
    std::vector<Prop> beams{beam(hub - (z_axis * 2.0F), hub + (z_axis * 2.0F), 0.9F, 0xffb81f)};
    for (const float side : {-1.0F, 1.0F}) {
        for (GLuint i = 0; i < cabin_count; ++i) {
            beams.push_back(beam(joint(i, 0, side), joint(i, 1, side), 0.09F, 0xfff4e2));
            beams.push_back(beam(joint(i, 1, side), joint(i + 1, 1, side), 0.16F, 0xfff4e2));
            beams.push_back(beam(joint(i, 0.6F, side), joint(i + 1, 0.6F, side), 0.16F, 0xff3d5a));
        }
        for (const float x : {-6.0F, 6.0F}) {
            beams.push_back(beam(hub + (z_axis * (1.6F * side)),
                                 {hub.x + x, -0.2, hub.z + (3 * side)}, 0.42F, 0xe8dcec));
        }
    }
    return beams;
}

class Wheel final : public Attraction {
public:
    explicit Wheel(host::Host& host)
        : device_{host.device()}, kernel_{host.kernel("scenes/mistakes/cabins.comp")},
          cabins_{host, "Cabins", cabin_mesh(), cabins_unplaced(), {.glow = 0.7F}},
          steel_{host, "Steelwork", render::builtin_mesh("cube"), steelwork(0), {.glow = 0.4F}} {}

    /// Resets the cabins, or those that the mistake skips would hang in the air where they were.
    void set_up(bool /*mistake*/) override { cabins_.instances.assign(cabins_unplaced()); }

    void draw(host::Frame& frame, bool mistake) override {
        const auto pass = frame.pass("cabins");
        const auto turns = static_cast<float>(glm::fract(0.5 + (frame.time() / 50)));
        steel_.instances.assign(steelwork(turns));
        kernel_.set({{{"hub", hub}, {"radius", wheel_radius}, {"turns", turns}}});
        device_.prepare(gpu::bind(device_, kernel_, std::array{gpu::write(cabins_.instances)}));

        const GLuint group_size = kernel_.reflection().group_size.x;
        const GLuint groups =
            mistake ? cabin_count / group_size : (cabin_count + group_size - 1) / group_size;
        glDispatchCompute(groups, 1, 1);

        frame.draw(cabins_.set);
        frame.draw(steel_.set);
        frame.add_lights(cabins_.set, {vec3{22}, 13, 1.5F});
    }

    [[nodiscard]] const gpu::Array& buffer() const override { return cabins_.instances; }

private:
    gpu::Device& device_;
    const gpu::Program& kernel_;
    Props cabins_;
    Props steel_;
};

}  // namespace

std::unique_ptr<Attraction> make_wheel(host::Host& host, std::uint32_t /*seed*/) {
    return std::make_unique<Wheel>(host);
}

}  // namespace myriad::mistakes
