#include "model/sides.hpp"

#include "core/random.hpp"

#include <bit>

namespace myriad::model {
namespace {

std::uint64_t hash_of_place(vec3 position) {
    const auto bits = [&](int axis) { return std::bit_cast<std::uint32_t>(position[axis]); };
    return hash(bits(0) + hash(bits(1) + hash(bits(2))));
}

/// On a closed surface, each edge is walked once in each direction. So any number that changes its
/// sign with an edge's direction sums to zero, and no table of edges is needed.
bool encloses_a_volume(const Mesh& mesh) {
    std::uint64_t balance = 0;
    double volume = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t n) {
            return mesh.vertices[mesh.indices[first + n]].position;
        };
        const glm::u64vec3 from{hash_of_place(corner(0)), hash_of_place(corner(1)),
                                hash_of_place(corner(2))};
        const glm::u64vec3 to{from.y, from.z, from.x};
        const glm::u64vec3 edges = from * to * (from - to);
        balance += edges.x + edges.y + edges.z;
        volume += glm::dot(dvec3{corner(0)}, glm::cross(dvec3{corner(1)}, dvec3{corner(2)}));
    }
    return balance == 0 && volume >= 0;
}

}  // namespace

void show_both_sides_of_open_meshes(Model& model) {
    for (const Mesh& mesh : model.meshes) {
        if (!encloses_a_volume(mesh)) {
            for (const Part& part : mesh.parts) {
                model.materials[part.material].two_sided = true;
            }
        }
    }
}

}  // namespace myriad::model
