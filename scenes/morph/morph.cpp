// Morph: particles that never leave the GPU.
//
// Each particle has a start and a goal. One kernel puts it between them, and one indirect draw
// turns every particle into a quad that faces the camera. Each of a particle's fields is an array
// of its own, so the kernel touches only the 36 bytes that it needs.
#include "core/text.hpp"
#include "host/scene.hpp"
#include "stops.hpp"
#include "timeline.hpp"

#include <cmath>

namespace myriad::morph {
namespace {

using gpu::read;
using gpu::write;

enum class Blending : std::uint8_t { opaque, additive };

struct Settings : host::SceneParams {
    Settings() : SceneParams{{.eye = {0, 0, 8.4}}} {}

    Param<std::uint32_t> count{this,
                               "count",
                               1'000'000,
                               {1, 500'000'000},
                               "How many particles there are",
                               {.restarts = true, .software_cap = 25'000}};
    Source from{this,
                "from",
                "galaxy",
                shape_names(),
                io::image_extensions(),
                "The first shape, or a PNG or JPEG image"};
    Source to{this,
              "to",
              "knot",
              shape_names(),
              io::image_extensions(),
              "The second shape, or a PNG or JPEG image"};
    Param<bool> play{this, "play", true, "Morph as time passes. Switch it off to scrub with t"};
    Param<double> t{this,
                    "t",
                    0,
                    {0, 1},
                    "With play off, exactly the lerp's factor. With play on, where it starts"};
    Choice<Then> then{this,
                      "then",
                      Then::tour,
                      {"tour", "back", "stay"},
                      "After the first morph: visit every shape, go back and forth, or stay"};
    Param<double> duration{this, "duration", 4.5, {0.1, 20}, "Seconds that a morph takes"};
    Param<double> stagger{
        this, "stagger", 0.6, {0, 0.95}, "The share of a morph over which the particles set off"};
    Param<double> size{this,
                       "size",
                       1.3,
                       {0, 10},
                       "A particle's width. At 1 they would just tile the shape, at any count"};
    Choice<Blending> blend{this,
                           "blend",
                           Blending::additive,
                           {"opaque", "additive"},
                           "Solid beads with a depth test, or light that adds up"};
    Param<bool> readback{
        this, "readback", false,
        "Copy the particles to the CPU in every frame, to see what that habit costs"};
    Param<double> pixels{this,
                         "pixels",
                         1.5,
                         {1, 64},
                         "The least width on screen. With size at 0, the exact width",
                         advanced};
    Param<double> rest{this, "rest", 2, {0, 20}, "Seconds between morphs", advanced};
    Param<double> sway{this,
                       "sway",
                       0.45,
                       {0, 3.14},
                       "How far the shape turns to and fro while playing, in radians",
                       advanced};
    Choice<int> draw{this, "draw", 0, {"instanced"}, "How a particle becomes pixels", advanced};
};

Ends make_ends(host::Host& host, std::size_t count, const char* block, const std::string& field) {
    return {host.buffer<vec3>(block, count, {{field, gpu::float3}}),
            host.buffer<u8vec4>(fmt::format("{} (looks)", block), count,
                                {{field + "_look", gpu::byte4}})};
}

render::MaterialDesc particle_material(gpu::Blend blend) {
    return {.vertex = "morph/particle.vert",
            .fragment = "morph/particle.frag",
            .defines = {blend == gpu::Blend::additive ? "ADDITIVE" : "OPAQUE"},
            .blend = blend};
}

/// The count, once it is known to fit.
std::uint32_t checked_count(const host::Host& host, std::uint32_t count) {
    host.require_room(count, 0, (3 * sizeof(vec3)) + (2 * sizeof(u8vec4)));
    return count;
}

class Morph final : public host::Scene {
public:
    Morph(host::Host& host, const Settings& settings)
        : host_{host}, settings_{settings}, count_{checked_count(host, settings.count)},
          stops_{plan_tour(host, settings.from.get(), settings.to.get(), count_)},
          positions_{host.buffer<vec3>("Positions", count_, {{"pos", gpu::float3}})},
          starts_{make_ends(host, count_, "Starts", "prev")},
          goals_{make_ends(host, count_, "Goals", "next")},
          quads_{host.device(), host.mesh("quad"), count_}, lerp_{host.kernel("morph/lerp.comp")},
          beads_{host.material(particle_material(gpu::Blend::opaque))},
          glow_{host.material(particle_material(gpu::Blend::additive))},
          timeline_{.progress = settings.t} {
        host.look().sky = {.zenith = rgb(0x04050c), .horizon = rgb(0x090c1c), .stars = 0.9F};
        host.look().sun.color = vec3{0};
        host.look().bloom = 0.1F;
    }

    void step(host::Step& step) override {
        if (settings_.play) {
            timeline_.advance(step.dt(), settings_.duration, settings_.rest, settings_.then,
                              stops_.size());
            seconds_played_ += step.dt();
        }
    }

    void changed(std::string_view parameter) override {
        if (parameter == "t") {
            timeline_.progress = settings_.t;
        } else if (parameter == "play" && !settings_.play) {
            host_.set("t", std::min(timeline_.progress, 1.0));  // to scrub on from here
        }
    }

    void draw(host::Frame& frame) override {
        place_ends(frame);
        const std::vector<gpu::Uniform> moment{
            {"t", std::min(timeline_.progress, 1.0)},
            {"turn", settings_.sway * std::sin(0.3 * seconds_played_)}};
        frame.dispatch(lerp_, count_,
                       {read(starts_.points), read(goals_.points), write(positions_)}, moment);
        if (settings_.readback) {
            read_back(frame);
        }
        render::Draw draw = quads_.draw(settings_.blend == Blending::opaque ? beads_ : glow_,
                                        {&positions_, &starts_.looks, &goals_.looks});
        draw.uniforms = moment;
        frame.draw(std::move(draw));
    }

    [[nodiscard]] std::vector<host::Readout> readouts() const override {
        return {
            {fmt::format("{} to {}", stops_[timeline_.start].name(), stops_[timeline_.goal].name()),
             fmt::format("{:.0f}%", 100 * std::min(timeline_.progress, 1.0))}};
    }

    [[nodiscard]] host::BufferView buffer(std::string_view /*name*/) const override {
        return {{{&positions_, &starts_.points, &goals_.points, &starts_.looks, &goals_.looks}}};
    }

private:
    void place_ends(host::Frame& frame) {
        if (const std::pair leg{timeline_.start, timeline_.goal}; leg != placed_leg_) {
            const auto pass = frame.pass("shapes");
            stops_[timeline_.start].place(host_, starts_);
            stops_[timeline_.goal].place(host_, goals_);
            placed_leg_ = leg;
        }
    }

    /// The CPU waits for the kernel, the GPU then waits for the CPU, and the bus carries it all.
    void read_back(host::Frame& frame) {
        const auto pass = frame.pass("read-back");
        if (copy_on_cpu_.empty()) {
            host_.require_room(count_, sizeof(vec3), 0);
        }
        const host::BufferView particles = buffer("particles");
        for (const gpu::Array* const array : particles.sections.front()) {
            const std::size_t bytes = array->size() * array->layout().stride;
            copy_on_cpu_.resize(std::max(copy_on_cpu_.size(), bytes));
            array->read_back(0, std::span{copy_on_cpu_}.first(bytes));
        }
    }

    host::Host& host_;
    const Settings& settings_;
    std::uint32_t count_;
    std::vector<Stop> stops_;
    gpu::ArrayOf<vec3> positions_;
    Ends starts_;
    Ends goals_;
    render::DrawList quads_;
    const gpu::Program& lerp_;
    const render::Material& beads_;
    const render::Material& glow_;
    Timeline timeline_;
    double seconds_played_ = 0;
    std::optional<std::pair<std::size_t, std::size_t>> placed_leg_;
    std::vector<std::byte> copy_on_cpu_;
};

host::SceneInfo describe_scene() {
    // A picture gathers out of a sphere within a second, and stays.
    const std::vector<Setting> for_pictures{
        {"from", "sphere"},  {"then", "stay"},   {"duration", "0.95"}, {"sway", "0"},
        {"blend", "opaque"}, {"count", "60000"}, {"size", "1.45"}};
    return {.name = "morph",
            .summary = "A kernel moves a million particles from shape to shape",
            .order = 30,
            .buffers = {"particles"},
            .opens = {{"to", for_pictures}},
            .workloads = {{.name = "lerp",
                           .settings = {{"count", "16777216"}},
                           .kernel = {{"lerp", 3 * sizeof(vec3)}},
                           .baseline = {"with a read-back", {{"readback", "on"}}}}}};
}

const host::Register<Morph, Settings> entry{describe_scene};

}  // namespace
}  // namespace myriad::morph
