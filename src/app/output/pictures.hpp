// Every --out of `render`: some take each frame, and the others the last.
#pragma once

#include "app/options.hpp"
#include "app/output/recorder.hpp"
#include "host/stage/stage.hpp"

namespace myriad::app {

class Pictures {
public:
    /// Throws an InputError if the files don't suit the flags.
    Pictures(const Options& options, ivec2 size, std::size_t frames);

    /// What to draw for each picture. It may be larger than the picture.
    [[nodiscard]] const host::FrameRequest& request() const { return request_; }

    void add_frame(host::Stage& stage);
    void finish(host::Stage& stage);

private:
    [[nodiscard]] io::Image read(host::Stage& stage) const;

    int supersample_;
    host::FrameRequest request_;
    std::vector<std::unique_ptr<Recorder>> recorders_;
    std::vector<std::string> stills_;
    std::optional<io::Image> last_;
};

}  // namespace myriad::app
