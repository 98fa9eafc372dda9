#include "app/output/pictures.hpp"

#include "core/error.hpp"
#include "io/image/matte.hpp"

#include <algorithm>

namespace myriad::app {
namespace {

/// A transparent picture has no other anti-aliasing.
int supersampling_for(const Options& options, ivec2 size) {
    return options.supersample.value_or(
        options.transparent && std::max(size.x, size.y) <= 2048 ? 2 : 1);
}

}  // namespace

Pictures::Pictures(const Options& options, ivec2 size, std::size_t frames)
    : supersample_{supersampling_for(options, size)},
      request_{.size = size * supersample_,
               .backdrop = options.transparent ? render::Backdrop::black : render::Backdrop::own} {
    if (options.sheet && std::ranges::all_of(options.out, is_recording)) {
        throw InputError{"--sheet needs a picture to write to; add --out FILE.png"};
    }
    for (const std::string& file : options.out) {
        if (options.transparent && io::extension_of(file) != ".png") {
            throw InputError{"{} can't hold the alpha of --transparent; end the name in .png",
                             file};
        }
        if (is_recording(file)) {
            recorders_.push_back(start_recording(file, size, frames, options.fps.value_or(60)));
        } else if (std::ranges::count(io::saved_image_extensions(), io::extension_of(file)) == 0) {
            throw InputError{"can't write a picture to {}; end the name in .png or .jpg, or "
                             "for a video, in .mp4 or .gif",
                             file};
        } else if (options.sheet) {
            recorders_.push_back(start_sheet(file, size, frames, *options.sheet));
        } else {
            stills_.push_back(file);
        }
    }
}

void Pictures::add_frame(host::Stage& stage) {
    if (!recorders_.empty()) {
        last_ = read(stage);
        for (const std::unique_ptr<Recorder>& recorder : recorders_) {
            recorder->add(*last_);
        }
    }
}

void Pictures::finish(host::Stage& stage) {
    for (const std::unique_ptr<Recorder>& recorder : recorders_) {
        recorder->finish();
    }
    for (const std::string& file : stills_) {
        last_ = last_ ? std::move(*last_) : read(stage);
        io::save_image(file, *last_);
    }
}

io::Image Pictures::read(host::Stage& stage) const {
    const auto drawn = [&] {
        const io::Image picture = stage.renderer().read_picture();
        return supersample_ == 1 ? picture : io::shrunk(picture, supersample_);
    };
    const auto drawn_on = [&](render::Backdrop backdrop) {
        stage.frame({.size = request_.size, .steps = 0, .backdrop = backdrop});
        return drawn();
    };
    io::Image picture = drawn();
    if (request_.backdrop == render::Backdrop::own) {
        return picture;
    }
    const io::Image on_black = drawn_on(render::Backdrop::plain_black);
    return io::matted(std::move(picture), on_black, drawn_on(render::Backdrop::plain_white));
}

}  // namespace myriad::app
