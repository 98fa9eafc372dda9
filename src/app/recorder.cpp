#include "app/recorder.hpp"

#include "core/child_process.hpp"
#include "core/error.hpp"

#include <algorithm>
#include <random>

namespace myriad::app {
namespace {

/// A file's name, around its "%d" or "%04d".
struct Numbering {
    std::string before;
    int digits = 1;
    std::string after;

    [[nodiscard]] std::string name(std::size_t number) const {
        return fmt::format("{}{:0{}}{}", before, number, digits, after);
    }
};

std::optional<Numbering> numbering_of(const io::Path& file) {
    const std::string text = file.string();
    const std::size_t start = text.size() - file.filename().string().size();
    for (int digits = 1; digits <= 9; ++digits) {
        for (const std::string& mark :
             {fmt::format("%0{}d", digits), fmt::format("%{}d", digits), std::string{"%d"}}) {
            if (const std::size_t at = text.find(mark, start); at != std::string::npos) {
                return Numbering{text.substr(0, at), digits, text.substr(at + mark.size())};
            }
        }
    }
    return std::nullopt;
}

bool is_video(const io::Path& file) {
    return io::extension_of(file) == ".mp4" || io::extension_of(file) == ".gif";
}

class PictureSequence final : public Recorder {
public:
    explicit PictureSequence(const io::Path& file) : numbering_{*numbering_of(file)} {
        if (std::ranges::count(io::image_extensions(), io::extension_of(file)) > 0) {
            std::error_code reported_below;
            std::filesystem::create_directories(file.parent_path(), reported_below);
        }
        io::require_image_path(numbering_.name(1));
    }

    void add(const io::Image& frame) override { io::save_image(numbering_.name(++frames_), frame); }

private:
    Numbering numbering_;
    std::size_t frames_ = 0;
};

std::vector<std::string> ffmpeg_arguments(bool gif, ivec2 size, const io::Path& output) {
    std::vector<std::string> arguments{
        "ffmpeg",     "-y",       "-loglevel", "error", "-f",
        "rawvideo",   "-pix_fmt", "rgba",      "-s",    fmt::format("{}x{}", size.x, size.y),
        "-framerate", "60",       "-i",        "-"};
    if (gif) {
        // A GIF counts time in hundredths of a second and has 256 colours, chosen from the clip.
        arguments.insert(
            arguments.end(),
            {"-vf", "fps=50,split[a][b];[a]palettegen[colors];[b][colors]paletteuse", "-f", "gif"});
    } else {
        // Players want colour at half resolution, which needs an even size.
        arguments.insert(arguments.end(),
                         {"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709",
                          "-pix_fmt", "yuv420p", "-colorspace", "bt709", "-crf", "17", "-movflags",
                          "+faststart", "-f", "mp4"});
    }
    arguments.push_back("file:" + output.string());  // or a name with a colon could be a URL
    return arguments;
}

/// ffmpeg writes a draft beside the file, which then takes its place.
class Video final : public Recorder {
public:
    Video(const io::Path& file, ivec2 size)
        : file_{std::filesystem::weakly_canonical(file)},  // a link stays a link
          draft_{file_.parent_path() /
                 fmt::format(".myriad-{:08x}{}", std::random_device{}(), io::extension_of(file))} {
        if (io::is_stream(file)) {
            throw InputError{"can't write a video to {}; name a plain file", file.string()};
        }
        io::require_writable(file);
        try {
            ffmpeg_.emplace(ffmpeg_arguments(io::extension_of(file) == ".gif", size, draft_));
        } catch (const std::system_error& error) {
            throw MachineError{"{} needs ffmpeg, which didn't start ({}); install it, or write "
                               "pictures with --out frames/%04d.png",
                               file.string(), error.code().message()};
        }
    }

    ~Video() override {
        ffmpeg_.reset();
        std::error_code already_renamed;
        std::filesystem::remove(draft_, already_renamed);
    }

    void add(const io::Image& frame) override {
        if (!ffmpeg_->write(std::as_bytes(std::span{frame.pixels}))) {
            fail(ffmpeg_->finish().value_or("it stopped reading"));
        }
    }

    void finish() override {
        if (const std::optional<std::string> failure = ffmpeg_->finish()) {
            fail(*failure);
        }
        std::error_code error;
        std::filesystem::rename(draft_, file_, error);
        if (error) {
            fail(error.message());
        }
    }

private:
    [[noreturn]] void fail(const std::string& why) const {
        throw MachineError{"ffmpeg didn't write {}: {}", file_.string(), why};
    }

    io::Path file_;
    io::Path draft_;
    std::optional<platform::ChildProcess> ffmpeg_;
};

}  // namespace

bool is_recording(const io::Path& file) {
    return is_video(file) || numbering_of(file);
}

std::vector<std::string> recorded_files(const io::Path& file, std::size_t frames) {
    if (is_video(file)) {
        return {file.string()};
    }
    const Numbering numbering = *numbering_of(file);
    std::vector<std::string> files(frames);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        files[frame] = numbering.name(frame + 1);
    }
    return files;
}

std::unique_ptr<Recorder> start_recording(const io::Path& file, ivec2 size) {
    if (is_video(file)) {
        return std::make_unique<Video>(file, size);
    }
    return std::make_unique<PictureSequence>(file);
}

}  // namespace myriad::app
