#include "tank.hpp"

#include "myriad/math.hpp"

namespace myriad::fluid {
namespace {

constexpr float slab = 0.08F;  // the thickness of the floor and the paddle

float cell_for(const Settings& settings) {
    constexpr double particles_in_a_cell = 8;
    const dvec3 size = settings.tank;
    const double volume = size.x * size.y * size.z * double{settings.fill};
    const double cell =
        std::cbrt(volume * particles_in_a_cell / std::max(settings.count.get(), 1U));
    return static_cast<float>(std::min(cell, std::min({size.x, size.y, size.z}) / 8));
}

/// A tiled floor, and the frame that holds the glass.
render::MeshData basin_mesh(vec3 half) {
    render::MeshData mesh;
    const render::MeshData cube = render::builtin_mesh("cube");
    const auto add = [&](vec3 place, vec3 size, std::uint32_t color) {
        render::append(mesh, render::painted(cube, rgb(color)), place, {1, 0, 0, 0}, size);
    };
    add(y_axis * (-half.y - (slab / 2) - 0.004F), {2 * (half.x + slab), slab, 2 * (half.z + slab)},
        0x9aa3ab);
    const vec3 tiles = glm::max(glm::round(half * 10.0F), 1.0F);
    const vec3 tile = 2.0F * half / tiles;
    Random random{3, 0};
    for (int i = 0; i < static_cast<int>(tiles.x * tiles.z); ++i) {
        const ivec2 at{i % static_cast<int>(tiles.x), i / static_cast<int>(tiles.x)};
        const std::array colors{0xe4ecebU, 0xd3e2e4U, 0xdfe6e0U, 0xeef0eaU, 0xa9cdd8U};
        add((vec3{at.x, 0, at.y} + vec3{0.5F, 0, 0.5F}) * tile - half - y_axis * 0.01F,
            {tile.x - 0.008F, 0.02F, tile.z - 0.008F}, colors.at(random.bits() % colors.size()));
    }
    constexpr float bar = 0.014F;
    constexpr std::uint32_t steel = 0xc3cad1;
    for (const float x : {-1.0F, 1.0F}) {
        for (const float z : {-1.0F, 1.0F}) {
            add((half + bar / 2) * vec3{x, 0, z}, {bar, 2 * half.y, bar}, steel);
        }
        add((half + bar / 2) * vec3{x, 1, 0}, {bar, bar, 2 * (half.z + bar)}, steel);
        add((half + bar / 2) * vec3{0, 1, x}, {2 * half.x, bar, bar}, steel);
    }
    return mesh;
}

render::MeshData obstacle_mesh(host::Host& host, const Settings& settings) {
    const std::string& name = settings.obstacle.get();
    return host.mesh_data(name == "none" ? "triangle" : name, {host.placing().up, true});
}

}  // namespace

Tank::Tank(host::Host& host, const Settings& settings)
    : settings_{settings}, cell_{cell_for(settings)},
      cells_{glm::round(vec3{settings.tank.get()} / cell_)}, shape_{obstacle_mesh(host, settings)},
      box_{model::bounds_of(shape_.vertices)},
      field_{host.device(), shape_.triangles(),
             std::clamp<std::size_t>(settings.count / 2, 8000, 1'000'000)},
      batches_{host.device()}, tilt_{glm::radians(settings.tilt.get())} {
    const auto solid = [&](const render::MeshData& mesh, const render::Surface& surface) {
        return host.world().create(render::Position{}, render::Rotation{}, render::Scale{},
                                   host.renderer(mesh, surface));
    };
    basin_ = solid(basin_mesh(half_size()), {.roughness = 0.45F});
    paddle_ = solid(host.mesh_data("cube"), {.color = rgb(0xf2f4f5), .roughness = 0.4F});
    if (settings.obstacle.get() != "none") {
        obstacle_ = solid(shape_, {.color = rgb(0xf0d9bd), .roughness = 0.6F});
    }
    drop_obstacle();
}

/// The tank stands on its lowest edge.
vec3 Tank::middle() const {
    const vec3 half = half_size() + slab;
    return y_axis * ((half.x * std::abs(std::sin(tilt_))) + (half.y * std::cos(tilt_)));
}

/// It always leaves the liquid a way round it.
float Tank::obstacle_scale() const {
    const vec3 half = half_size();
    const auto longest = static_cast<float>(box_.longest_side());
    return settings_.obstacle_size * std::min(0.75F * half.x, 1.5F * half.z) / longest;
}

vec3 Tank::obstacle_place() const {
    const vec3 half = half_size();
    const vec3 foot{box_.center().x, box_.min.y, box_.center().z};
    return vec3{0.3F * half.x, height_ - half.y, 0} - foot * obstacle_scale();
}

void Tank::drop_obstacle() {
    height_ = (2 * half_size().y) + cell_;
    falling_ = 0;
}

void Tank::move(double seconds) {
    const auto dt = static_cast<float>(seconds);
    const auto approach = [dt](float& value, float goal, float speed) {
        value += std::clamp(goal - value, -speed * dt, speed * dt);
    };
    approach(tilt_, glm::radians(settings_.tilt.get()), 0.8F);
    approach(stroke_, settings_.waves * 0.5F * half_size().x, 0.5F);
    phase_ += seconds / settings_.period;
    const float way = stroke_ * (1 - std::cos(wrap_angle(double{tau} * phase_))) / 2;
    paddle_speed_ = (way - std::exchange(paddle_way_, way)) / dt;

    constexpr float fastest_fall = 3;
    approach(falling_, std::min(fastest_fall, 8 * height_),
             10 + (100 * static_cast<float>(falling_ > 8 * height_)));
    height_ = std::max(height_ - (falling_ * dt), 0.0F);
}

void Tank::draw(host::Frame& frame) {
    const auto put = [&](ecs::Entity entity, vec3 place, vec3 scale) {
        frame.world().get<render::Position>(entity).value = middle() + turn() * place;
        frame.world().get<render::Rotation>(entity).value = turn();
        frame.world().get<render::Scale>(entity).value = scale;
    };
    const vec3 half = half_size();
    const float height =
        stroke_ > 0 ? std::min((2 * settings_.fill) + 0.15F, 1.0F) * 2 * half.y : 0.02F;
    put(basin_, vec3{0}, vec3{1});
    put(paddle_, {paddle_way_ - half.x - (slab / 4), (height / 2) - half.y, 0},
        {slab / 2, height, 2 * half.z});
    if (obstacle_) {
        put(*obstacle_, obstacle_place(), vec3{obstacle_scale()});
    }
    frame.draw_scenery(batches_);
}

std::vector<gpu::Uniform> Tank::uniforms() const {
    return joined(field_.uniforms(), {{"cell", cell_},
                                      {"cells", cells_},
                                      {"tank_middle", middle()},
                                      {"tank_tilt", tilt_},
                                      {"paddle", vec2{paddle_way_ - half_size().x, paddle_speed_}},
                                      {"obstacle_place", obstacle_place()},
                                      {"obstacle_scale", obstacle_ ? obstacle_scale() : 0},
                                      {"obstacle_speed", -falling_}});
}

}  // namespace myriad::fluid
