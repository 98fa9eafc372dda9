#pragma once

#include "custom/run/resources.hpp"
#include "gpu/resources/late_value.hpp"

namespace myriad::custom {

/// One of the [[readouts]] of a running scene. A buffer's value arrives a frame or two late.
class Readout {
public:
    Readout(Resources& resources, const ReadoutDefinition& definition)
        : resources_{resources}, definition_{definition} {}

    /// Call it once a frame, after the kernels.
    void poll();

    [[nodiscard]] host::Readout line() const {
        return {definition_.label, text_, definition_.help};
    }

private:
    Resources& resources_;
    const ReadoutDefinition& definition_;
    gpu::LateCopy copy_;
    std::vector<std::byte> element_;
    std::string text_;
};

}  // namespace myriad::custom
