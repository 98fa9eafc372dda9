// Impostors: from afar, an instance is one quad that faces the eye, and shows a picture of its
// shape from about that side. The quads are one more part of the instance set. Over a band of
// distances both are drawn, and share the pixels between them by chance (a dithered cross-fade).
#pragma once

#include "render/culling/culled_part.hpp"

namespace myriad::render {

class Impostors {
public:
    /// Whether a material can fade, and so be left to an impostor.
    [[nodiscard]] static bool suit(const gpu::Device& device, const MaterialDesc& material);

    /// Takes the pictures. It makes `parts` fade out, and adds the part that fades in, which points
    /// at this object.
    Impostors(gpu::Device& device, std::vector<PartDesc>& parts);
    Impostors(const Impostors&) = delete;
    Impostors& operator=(const Impostors&) = delete;
    ~Impostors() = default;

private:
    gpu::Texture albedo_;  // both have a layer for each shape
    gpu::Texture normals_;
};

}  // namespace myriad::render
