#include "placed.hpp"

#include <algorithm>
#include <limits>

namespace myriad::transforms {
namespace {

struct Box {
    dvec3 low{std::numeric_limits<double>::max()};
    dvec3 high{std::numeric_limits<double>::lowest()};

    void include(dvec3 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }

    [[nodiscard]] double radius() const { return glm::distance(low, high) / 2; }
};

Box moved(const Box& box, const glm::dmat4& matrix) {
    Box result;
    for (int corner = 0; corner < 8; ++corner) {
        const dvec3 sides{corner % 2, corner / 2 % 2, corner / 4 % 2};
        result.include(matrix * glm::dvec4{glm::mix(box.low, box.high, sides), 1});
    }
    return result;
}

}  // namespace

Extent create_placed(ecs::World& world, const model::Model& model,
                     const std::function<render::MeshRenderer(const model::Mesh&)>& renderer_for) {
    std::vector<std::optional<render::MeshRenderer>> renderers(model.meshes.size());
    std::vector<Box> boxes(model.meshes.size());
    Box all;
    double largest = 0;
    for (const model::Placement& placement : model.placements) {
        std::optional<render::MeshRenderer>& renderer = renderers[placement.mesh];
        if (!renderer) {
            renderer = renderer_for(model.meshes[placement.mesh]);
            for (const model::Vertex& vertex : model.meshes[placement.mesh].vertices) {
                boxes[placement.mesh].include(vertex.position);
            }
        }
        // A rotated instance under a stretched node is sheared, so it takes a whole matrix.
        world.create(*renderer, render::Matrix{mat3x4{glm::transpose(placement.matrix)}});
        const Box box = moved(boxes[placement.mesh], placement.matrix);
        all.include(box.low);
        all.include(box.high);
        largest = std::max(largest, box.radius());
    }
    return {{(all.low + all.high) / 2.0, std::max(all.radius(), 1e-4)}, all.low.y, largest};
}

}  // namespace myriad::transforms
