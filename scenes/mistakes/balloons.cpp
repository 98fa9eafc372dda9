// unsorted_alpha: blended instances, drawn in the order in which they were made.
//
// Blending puts each fragment over what is there, and a blended draw writes no depth. So whichever
// comes last looks nearest, and the order has to be from far to near, for this frame's camera.
#include "attraction.hpp"
#include "render/builtin_meshes.hpp"

#include <algorithm>

namespace myriad::mistakes {
namespace {

vec3 middle_of(const Prop& balloon) {
    return vec4{0, 0, 0, 1} * balloon.model;
}

/// A row that leads away from the gate. No two touch, so there is a right order from anywhere.
std::vector<Prop> balloon_row() {
    constexpr std::size_t count = 7;
    std::vector<Prop> balloons;
    for (std::size_t i = 0; i < count; ++i) {
        const float along = static_cast<float>(i) / (count - 1);
        const vec3 place = glm::mix(vec3{7.6, 4.7, 32}, vec3{8.6, 2.6, 17}, along);
        balloons.push_back(prop(place, vec3{2.3F}, fair_color(i)));
    }
    return balloons;
}

std::vector<Prop> balloon_strings() {
    std::vector<Prop> all;
    for (const Prop& balloon : balloon_row()) {
        const vec3 neck = middle_of(balloon) - (y_axis * 1.15F);
        all.push_back(beam({neck.x, 0, neck.z}, neck, 0.03F, 0xfff4e2));
    }
    return all;
}

class Balloons final : public Attraction {
public:
    explicit Balloons(host::Host& host)
        : balloons_{host,
                    "Balloons",
                    render::sphere_mesh(40),
                    balloon_row(),
                    {.roughness = 0.2F,
                     .glow = 0.5F,
                     .coverage = render::Coverage::transparent,
                     .opacity = 0.8F}},
          strings_{host, "Strings", render::builtin_mesh("cube"), balloon_strings()} {}

    void draw(host::Frame& frame, bool mistake) override {
        const vec3 eye = frame.shot().camera.eye;
        const auto distance = [&](const Prop& one) { return glm::distance(middle_of(one), eye); };
        std::vector<Prop> balloons = balloon_row();
        if (!mistake) {
            std::ranges::sort(balloons, std::greater{}, distance);  // the farthest first
        }
        balloons_.instances.assign(balloons);
        frame.draw(balloons_.draw());
        frame.draw(strings_.draw());
    }

    [[nodiscard]] const gpu::Array& buffer() const override { return balloons_.instances; }

private:
    Props balloons_;
    Props strings_;
};

}  // namespace

std::unique_ptr<Attraction> make_balloons(host::Host& host, std::uint32_t /*seed*/) {
    return std::make_unique<Balloons>(host);
}

}  // namespace myriad::mistakes
