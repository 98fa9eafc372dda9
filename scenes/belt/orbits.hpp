// The rocks' orbits on the GPU, in either layout. scenes/belt/orbit.glsl explains both.
#pragma once

#include "myriad/scene.hpp"
#include "settings.hpp"

namespace myriad::belt {

class Orbits {
public:
    /// The rocks have so many `materials`, each of which takes memory to cull.
    Orbits(host::Host& host, const Settings& settings, const Ring& ring, std::size_t materials);

    /// Scatters more rocks, until all are there.
    void scatter(const host::Frame& frame);

    [[nodiscard]] const host::Filling& filling() const { return filling_; }
    [[nodiscard]] std::vector<const gpu::Array*> buffers() const;

    /// Returns an array with an element for each rock, whatever the layout.
    [[nodiscard]] const gpu::Array& unpacked() const;

private:
    void scatter(gpu::Items items, gpu::Array& into) const;

    host::Host& host_;
    const Ring& ring_;
    std::uint32_t count_;
    gpu::Array array_;
    mutable gpu::Array cells_;  // empty unless it is packed
    gpu::ArrayOf<std::uint32_t> inside_;
    host::Filling filling_;
    mutable std::optional<gpu::Array> unpacked_;
};

}  // namespace myriad::belt
