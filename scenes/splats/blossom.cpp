#include "blossom.hpp"

#include "myriad/math.hpp"
#include "myriad/utility.hpp"

#include <glm/gtc/noise.hpp>

namespace myriad::splats {
namespace {

/// How much light each cell of a grid stops. Rays through it give the shadows.
class Shade {
public:
    explicit Shade(const std::vector<model::Splat>& all) : stopped_(side * side * side) {
        for (const model::Splat& splat : all) {
            const vec3 s = splat.scale;
            const float area = tau * std::max({s.x * s.y, s.y * s.z, s.z * s.x}) * splat.opacity;
            stopped_[index_of(splat.position)] += 0.4F * area / (cell * cell);
        }
    }

    /// The share of the light from a direction that reaches a place.
    [[nodiscard]] float reaching(vec3 place, vec3 direction, int steps) const {
        float depth = 0;
        for (int step = 2; step < steps; ++step) {
            depth += stopped_[index_of(place + direction * (cell * static_cast<float>(step)))];
        }
        return std::exp(-depth);
    }

private:
    static constexpr std::size_t side = 96;
    static constexpr float cell = 4.0F / side;

    static std::size_t index_of(vec3 place) {
        const glm::u64vec3 at{glm::clamp(place / cell + side / 2.0F, 0.0F, side - 1.0F)};
        return (((at.z * side) + at.y) * side) + at.x;
    }

    std::vector<float> stopped_;
};

class Garden {
public:
    Garden(std::uint32_t count, std::uint32_t seed)
        : density_{static_cast<float>(count) / 700'000}, grain_{1 / std::sqrt(density_)},
          random_{seed, 0} {
        add_rock();
        add_lawn();
        add_tree();
    }

    model::Splats lit() && {
        const Shade shade{splats_.all};
        const vec3 sun = glm::normalize(blossom_sun);
        splats_.degree = 1;
        splats_.harmonics.resize(3 * splats_.all.size());
        parallel_for(splats_.all.size(), 1024, [&](std::size_t i) {
            model::Splat& splat = splats_.all[i];
            const auto [normal, thinness] = surfaces_[i];
            const vec3 place = splat.position + normal * (0.02F * (1 - thinness));
            const float direct = shade.reaching(place, sun, 36);
            const float open = shade.reaching(place, glm::normalize(normal + 0.6F * y_axis), 9);
            const float facing = glm::mix(std::max(glm::dot(normal, sun), 0.0F), 0.8F, thinness);
            const vec3 sky = glm::mix(rgb(0xb09c9c), rgb(0xaab8e6), (0.5F * normal.y) + 0.5F);
            const vec3 light =
                rgb(0xffe9cf) * (0.95F * direct * facing) + sky * (0.3F + (0.5F * open)) +
                splat.color * (0.22F * thinness);  // what has passed through its like
            splat.color = glm::convertLinearToSRGB(splat.color * light);

            // What is thin glows when it is seen against the sun.
            const vec3 glow = splat.color * vec3{0.3F, 0.26F, 0.16F} * thinness * direct;
            splats_.harmonics[3 * i] = -sun.y * glow;
            splats_.harmonics[(3 * i) + 1] = sun.z * glow;
            splats_.harmonics[(3 * i) + 2] = -sun.x * glow;
        });
        return std::move(splats_);
    }

private:
    struct Branch {
        vec3 from;
        vec3 heading;
        float length;
        float radius;
        int forks_left;
    };

    /// Calls `make` `times` times at the usual count of splats, and in proportion at any other.
    void repeat(float times, const auto& make) {
        for (auto left = static_cast<int>((times * density_) + random_.unit()); left > 0; --left) {
            make();
        }
    }

    /// Adds a flat splat that faces along `normal`, and is longest towards `along`.
    void add(vec3 place, vec3 normal, vec3 along, vec2 size, vec3 color, float thinness = 0) {
        const vec3 across = glm::normalize(glm::cross(normal, along + 1e-3F * random_.direction()));
        const quat turn = glm::quat_cast(mat3{glm::cross(across, normal), across, normal});
        splats_.all.push_back({.position = place,
                               .opacity = 0.92F,
                               .scale = vec3{size, 0.25F * size.y} * grain_,
                               .rotation = {turn.x, turn.y, turn.z, turn.w},
                               .color = color * random_.between(0.85F, 1.0F)});
        surfaces_.emplace_back(normal, thinness);
    }

    static vec3 shore(float angle) {
        const vec3 out{std::cos(angle), 0, std::sin(angle)};
        return out * vec3{1.15F, 0, 0.85F} * (1 + (0.2F * glm::perlin(1.4F * out + 3.3F)));
    }

    static vec3 on_lawn(float angle, float out) {
        const vec3 place = shore(angle) * out;
        return place + y_axis * (-0.42F + (0.15F * (1 - (out * out))) +
                                 (0.04F * glm::perlin(2.5F * place)));
    }

    static vec3 on_rock(float angle, float down) {
        const vec3 place = on_lawn(angle, 1) * vec3{1 - down, 1, 1 - down} -
                           y_axis * ((0.3F * std::sqrt(down)) + (0.6F * down));
        const float crags = std::abs(glm::perlin(place * vec3{3, 1, 3})) +
                            (0.3F * std::abs(glm::perlin(place * vec3{9, 4, 9})));
        return place + (0.16F * shore(angle) - y_axis * down * 0.3F) * (crags - 0.3F) *
                           std::min(8 * down, 1.0F);
    }

    void add_rock() {
        repeat(120'000, [&] {
            const float angle = tau * random_.unit();
            const float down = (1 - std::pow(random_.unit(), 0.45F)) * 0.99F;
            const vec3 place = on_rock(angle, down);
            const vec3 along = on_rock(angle + 0.004F, down) - place;
            const vec3 normal =
                glm::normalize(glm::cross(along, on_rock(angle, down + 0.004F) - place));
            const float layer = glm::perlin(place * vec3{1.5F, 22, 1.5F}) + 0.5F;
            const vec3 stone =
                glm::mix(rgb(0x8a7468), rgb(0xd8bfa2), std::clamp(layer, 0.0F, 1.0F));
            add(place, normal, along, {0.009F, 0.005F},
                glm::mix(rgb(0x54402e), stone, std::min(25 * down, 1.0F)));
        });
        for (int vine = 0; vine < 70; ++vine) {
            const vec3 top = on_lawn(tau * random_.unit(), 1.02F);
            const float length = 0.08F + (0.42F * std::pow(random_.unit(), 3.0F));
            repeat(900 * length, [&] {
                const float down = random_.unit();
                add(top - y_axis * (length * down) +
                        random_.direction() * (0.022F * (1.15F - down)),
                    random_.direction(), y_axis, {0.005F, 0.003F}, rgb(0x6fa83c), 0.7F);
            });
        }
    }

    void add_lawn() {
        const auto anywhere = [&] {
            return on_lawn(tau * random_.unit(), std::sqrt(random_.unit()));
        };
        const auto green = [](vec3 place) {
            return glm::mix(rgb(0x4f8a44), rgb(0xa8c468),
                            std::clamp(glm::perlin(3.0F * place) + 0.5F, 0.0F, 1.0F));
        };
        repeat(20'000, [&] {
            const vec3 place = anywhere();
            add(place, y_axis, x_axis, vec2{0.012F}, 0.6F * green(place));
        });
        repeat(110'000, [&] {
            const vec3 place = anywhere();
            const vec3 blade = y_axis + 0.45F * random_.direction();
            add(place + 0.018F * blade, glm::normalize(glm::cross(blade, random_.direction())),
                blade, {0.012F / std::sqrt(grain_), 0.0016F}, green(place), 0.9F);
        });
        repeat(26'000, [&] {  // drifts of flowers and of fallen petals
            const vec3 place = anywhere();
            const float drift = glm::perlin(2.6F * place + 7.0F);
            if (std::abs(drift) > random_.between(0.1F, 1.3F)) {
                add(place + y_axis * random_.between(0.03F, 0.055F),
                    glm::normalize(y_axis + 0.8F * random_.direction()), x_axis, vec2{0.0036F},
                    drift > 0 ? rgb(0xffd0e0) : rgb(0xfff2a0), 0.8F);
            }
        });
    }

    void add_tree() {
        std::vector<Branch> open{
            {{-0.15F, -0.34F, 0}, glm::normalize(vec3{0.3F, 1, 0}), 0.42F, 0.09F, 5}};
        Random shape{7, 0};  // the same tree for every count
        while (!open.empty()) {
            Branch branch = open.back();
            open.pop_back();
            constexpr int pieces = 6;
            for (int piece = 0; piece < pieces; ++piece) {
                add_bark(branch, branch.length / pieces);
                branch.from += branch.heading * (branch.length / pieces);
                branch.heading = glm::normalize(branch.heading + 0.2F * shape.direction());
                branch.radius *= 0.96F;
                if (branch.forks_left < 3 && shape.unit() < 0.4F) {
                    add_blossoms(branch.from + 0.11F * shape.direction() + 0.04F * y_axis,
                                 shape.between(0.035F, 0.085F));
                }
            }
            const int forks = branch.forks_left > 2 ? 3 : 2;
            const vec3 side = glm::normalize(glm::cross(branch.heading, shape.direction()));
            for (int fork = 0; fork < forks && branch.forks_left > 0; ++fork) {
                const vec3 out =
                    glm::angleAxis(tau * static_cast<float>(fork) / static_cast<float>(forks),
                                   branch.heading) *
                    side;
                const vec3 heading =
                    (branch.heading + shape.between(0.6F, 0.95F) * out) * vec3{1.15F, 0.85F, 0.95F};
                open.push_back({branch.from, glm::normalize(heading + 0.1F * y_axis),
                                branch.length * shape.between(0.72F, 0.9F), branch.radius * 0.7F,
                                branch.forks_left - 1});
            }
        }
        repeat(500, [&] {  // petals on the wind
            const float far = random_.unit();
            add(vec3{0.3F + (1.7F * far), 0.45F - (0.6F * far * far), 0} +
                    random_.direction() * (0.5F * random_.unit()),
                random_.direction(), x_axis, {0.005F, 0.003F}, rgb(0xffd0e0), 1);
        });
    }

    void add_bark(const Branch& branch, float length) {
        repeat(2e5F * length * (branch.radius + 0.004F), [&] {
            const vec3 normal = glm::normalize(glm::cross(branch.heading, random_.direction()));
            const vec3 middle = branch.from + branch.heading * (length * random_.unit());
            const float roots = 1 + std::exp(-14 * (middle.y + 0.34F));
            add(middle + normal * (branch.radius * std::min(roots, 2.0F)), normal, branch.heading,
                {0.011F, 0.0035F}, glm::mix(rgb(0x3e2c28), rgb(0x8a6a58), random_.unit()));
        });
    }

    void add_blossoms(vec3 middle, float radius) {
        const vec3 tint = glm::mix(rgb(0xffa3c2), rgb(0xffdfe8), random_.unit());
        repeat(2.6e4F * radius * radius, [&] {
            const vec3 out = random_.direction();
            const vec3 flower =
                middle + out * vec3{1.2F, 0.75F, 1.2F} * (radius * random_.between(0.5F, 1.1F));
            const vec3 normal = glm::normalize(out + 0.7F * random_.direction());
            const vec3 first = glm::normalize(glm::cross(normal, random_.direction()));
            for (int petal = 0; petal < 5; ++petal) {
                const vec3 along =
                    glm::angleAxis(tau * static_cast<float>(petal) / 5, normal) * first;
                add(flower + along * (0.0055F * grain_), normal, along, {0.003F, 0.0022F}, tint,
                    0.75F);
            }
            add(flower + normal * 0.001F, normal, first, vec2{0.0012F}, rgb(0xe04878), 0.75F);
        });
    }

    float density_;
    float grain_;  // fewer splats are larger
    Random random_;
    model::Splats splats_;
    std::vector<std::pair<vec3, float>>
        surfaces_;  // each splat's normal, and how much light passes
};

}  // namespace

model::Splats blossom(std::uint32_t count, std::uint32_t seed) {
    return Garden{count, seed}.lit();
}

}  // namespace myriad::splats
