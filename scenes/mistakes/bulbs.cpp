// vec3_stride: C++ packs a vec3 into 12 bytes, and a std430 array gives it 16.
//
// The wrong line is in scenes/mistakes/bulbs.comp. It reads a third more bytes than there are
// points, so the buffer has that many zeros after them.
#include "attraction.hpp"
#include "myriad/meshes.hpp"

namespace myriad::mistakes {
namespace {

constexpr std::size_t strings = 14;
constexpr std::size_t bulbs_on_a_string = 24;
constexpr std::size_t bulb_count = strings * bulbs_on_a_string;
constexpr vec3 mast_foot{12, 0, -1};
constexpr float mast_height = 16;

/// Returns the bulbs' positions from the mast's foot. Each string sags from its top to the ground.
std::vector<vec3> bulb_points() {
    std::vector<vec3> points(divide_rounding_up(bulb_count * sizeof(vec4), sizeof(vec3)), vec3{0});
    for (std::size_t i = 0; i < bulb_count; ++i) {
        const std::size_t string = i / bulbs_on_a_string;
        const float along = static_cast<float>((i % bulbs_on_a_string) + 1) / bulbs_on_a_string;
        const vec2 out =
            on_circle(static_cast<float>(string) / strings) * (along * (2.5F + (6 * along)));
        points[i] = {out.x, mast_height - (along * (22 - (6.4F * along))), out.y};
    }
    return points;
}

class Bulbs final : public Attraction {
public:
    explicit Bulbs(host::Host& host)
        : host_{host}, points_{host.table("Points", bulb_points(), {{"pos", gpu::float3}})},
          bulbs_{host,
                 "Bulbs",
                 render::sphere_mesh(8),
                 std::vector<Prop>(bulb_count),
                 {.color = vec3{5}, .unlit = true}},
          mast_{
              host,
              "Mast",
              render::builtin_mesh("column"),
              {prop(mast_foot + (y_axis * (mast_height / 2)), {0.4, mast_height, 0.4}, 0xfff4e2)}} {
    }

    void set_up(bool mistake) override {
        kernel_ = mistake ? &host_.kernel("scenes/mistakes/bulbs.comp", {"VEC3_STRIDE"})
                          : &host_.kernel("scenes/mistakes/bulbs.comp");
    }

    void draw(host::Frame& frame, bool /*mistake*/) override {
        {
            // gpu::read() would compare the two strides and refuse. OpenGL itself never does.
            const auto pass = frame.pass("bulbs");
            host_.device().prepare(points_.page(0).access(gpu::Use::storage));
            glBindBufferBase(GL_SHADER_STORAGE_BUFFER, kernel_->binding("Points"),
                             points_.page(0).id());
            host_.dispatch(*kernel_, bulb_count,
                           {gpu::bound_by_calls("Points"), gpu::write(bulbs_.instances)},
                           {{"foot", mast_foot}, {"time", frame.time()}});
        }
        frame.draw(bulbs_.set);
        frame.draw(mast_.set);
        frame.add_lights(bulbs_.set, {vec3{1.6F}, 11, 0.5F});
    }

    [[nodiscard]] const gpu::Array& buffer() const override { return bulbs_.instances; }

private:
    host::Host& host_;
    gpu::ArrayOf<vec3> points_;
    Props bulbs_;
    Props mast_;
    const gpu::Program* kernel_ = nullptr;
};

}  // namespace

std::unique_ptr<Attraction> make_bulbs(host::Host& host, std::uint32_t /*seed*/) {
    return std::make_unique<Bulbs>(host);
}

}  // namespace myriad::mistakes
