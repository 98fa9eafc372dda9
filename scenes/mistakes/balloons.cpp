// unsorted_alpha: blended instances, drawn in the order in which they were made.
//
// Alpha blending puts each fragment over what is there, and a blended draw writes no depth. The
// last one drawn looks nearest, so each frame must sort back to front (the painter's algorithm).
#include "attraction.hpp"
#include "myriad/meshes.hpp"
#include "myriad/utility.hpp"

#include <algorithm>

namespace myriad::mistakes {
namespace {

struct Balloon {
    Prop prop;
    std::uint32_t id = 0;  // lets the inspector follow a balloon through the sort

    [[nodiscard]] static std::vector<gpu::Field> fields() {
        return joined(Prop::fields(), {{"id", gpu::uint1, offsetof(Balloon, id)}});
    }
};

vec3 middle_of(const Balloon& balloon) {
    return vec4{0, 0, 0, 1} * balloon.prop.model;
}

/// Returns a row leading away from the gate. No two touch, so every view has a correct order.
std::vector<Balloon> balloon_row() {
    constexpr std::uint32_t count = 7;
    std::vector<Balloon> balloons;
    for (std::uint32_t i = 0; i < count; ++i) {
        const float along = static_cast<float>(i) / (count - 1);
        const vec3 place = glm::mix(vec3{7.6, 4.7, 32}, vec3{8.6, 2.6, 17}, along);
        balloons.push_back({prop(place, vec3{2.3F}, fair_color(i)), i});
    }
    return balloons;
}

std::vector<Prop> balloon_strings() {
    std::vector<Prop> all;
    for (const Balloon& balloon : balloon_row()) {
        const vec3 neck = middle_of(balloon) - (y_axis * 1.15F);
        all.push_back(beam({neck.x, 0, neck.z}, neck, 0.03F, 0xfff4e2));
    }
    return all;
}

constexpr render::Surface rubber{
    .roughness = 0.2F, .glow = 0.5F, .coverage = render::Coverage::transparent, .opacity = 0.8F};

class Balloons final : public Attraction {
public:
    explicit Balloons(host::Host& host)
        : balloons_{host.table("Balloons", balloon_row())},
          spheres_{host.device(),
                   {{host.renderer(render::sphere_mesh(40), rubber,
                                   {.vertex = "scenes/mistakes/prop.vert"})},
                    {{&balloons_}}}},
          strings_{host, "Strings", render::builtin_mesh("cube"), balloon_strings()} {}

    void draw(host::Frame& frame, bool mistake) override {
        const vec3 eye = frame.shot().camera.eye;
        const auto distance = [&](const Balloon& one) {
            return glm::distance(middle_of(one), eye);
        };
        std::vector<Balloon> balloons = balloon_row();
        if (!mistake) {
            std::ranges::sort(balloons, std::greater{}, distance);  // the farthest first
        }
        balloons_.assign(balloons);
        render::Draw draw = spheres_.plain_draw();
        draw.in_any_order = false;  // or the host would put the mistake right
        draw.motion = nullptr;      // they stand still, and only their order changes
        frame.draw(std::move(draw));
        frame.draw(strings_.set);
    }

    [[nodiscard]] const gpu::Array& buffer() const override { return balloons_; }

private:
    gpu::ArrayOf<Balloon> balloons_;
    render::InstanceSet spheres_;
    Props strings_;
};

}  // namespace

std::unique_ptr<Attraction> make_balloons(host::Host& host, std::uint32_t /*seed*/) {
    return std::make_unique<Balloons>(host);
}

}  // namespace myriad::mistakes
