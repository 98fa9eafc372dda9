// The kinds of `render --out` that take every frame: a video, or numbered pictures.
#pragma once

#include "io/image.hpp"

#include <memory>
#include <string>

namespace myriad::app {

class Recorder {
public:
    Recorder() = default;
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    virtual ~Recorder() = default;

    virtual void add(const io::Image& frame) = 0;

    /// Until this is called, an older video of the same name is left as it was.
    virtual void finish() {}
};

/// A name that ends in .mp4 or .gif, or has a number such as %04d in its last part.
[[nodiscard]] bool is_recording(const io::Path& file);

/// Every file that a recording of this many frames writes. Pictures are numbered from 1.
[[nodiscard]] std::vector<std::string> recorded_files(const io::Path& file, std::size_t frames);

/// Throws now if the file can't be written, or if it needs ffmpeg and that is missing.
[[nodiscard]] std::unique_ptr<Recorder> start_recording(const io::Path& file, ivec2 size);

}  // namespace myriad::app
