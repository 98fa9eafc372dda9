// What stands in the meadow, and on what land: a forest that is sown by rules, or a user's list.
#pragma once

#include "myriad/places.hpp"
#include "myriad/scene.hpp"

namespace myriad::meadow {

/// The hillside that the camera starts on. The forest spreads out from there.
inline constexpr vec2 lookout{-30, 200};

/// plants.glsl has the same struct.
struct alignas(16) Plant {
    mat3x4 model{1};
    std::uint32_t shape = 0;
    u8vec4 color{255};
    float height = 1;  // of its top above its foot, in the world

    [[nodiscard]] vec3 foot() const { return glm::transpose(model)[3]; }
};

struct Planting {
    host::HeightMap land;
    std::vector<render::MeshData> shapes;
    std::vector<Plant> plants;
};

/// In both, `mesh` takes the place of every species, unless it is "auto".
[[nodiscard]] Planting sown_forest(host::Host& host, std::size_t trees, const std::string& mesh,
                                   std::uint32_t seed);
[[nodiscard]] Planting listed_plants(host::Host& host, const io::Path& file,
                                     const std::string& mesh);

}  // namespace myriad::meadow
