// `render --out` with a video, or with numbered pictures.
#include "io/image.hpp"
#include "support/process.hpp"

namespace myriad::test {
namespace {

class Recording : public testing::Test {
protected:
    /// With `alone`, the only programs to be found are those in the scratch folder.
    [[nodiscard]] Outcome render(const std::string& arguments, bool alone = false) const {
        return run_shell(fmt::format("{} '{}' render morph --set count=200 --set duration=0.1 "
                                     "--size 33x21 --frames 6 {}",
                                     alone ? "PATH=$PWD" : "", MYRIAD_EXECUTABLE, arguments),
                         scratch.folder());
    }

    void stand_in_for_ffmpeg(const std::string& script) const {
        std::filesystem::permissions(scratch.write("ffmpeg", "#!/bin/sh\n" + script),
                                     std::filesystem::perms::owner_all);
    }

    Scratch scratch;
};

TEST_F(Recording, ASequenceHasEveryFrameAndFfmpegIsGivenTheSame) {
    stand_in_for_ffmpeg("for last; do :; done; /bin/cat > \"${last#file:}\"");
    const Outcome outcome =
        render("--out frames/%04d.png --out last.png --out '$(a; b).mp4'", true);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    std::string pixels;
    for (int frame = 1; frame <= 6; ++frame) {
        for (const u8vec4 pixel :
             io::load_image(scratch / fmt::format("frames/000{}.png", frame)).pixels) {
            pixels.append(&pixel.r, &pixel.r + 4);
        }
    }
    EXPECT_TRUE(io::read_bytes(scratch / "$(a; b).mp4") == pixels);
    EXPECT_EQ(io::read_bytes(scratch / "frames/0006.png"), io::read_bytes(scratch / "last.png"));
    EXPECT_NE(io::read_bytes(scratch / "frames/0001.png"), io::read_bytes(scratch / "last.png"));
}

TEST_F(Recording, AMissingOrFailingFfmpegIsNamedAndAnOlderClipStays) {
    static_cast<void>(scratch.write("clip.gif", "older"));
    const Outcome missing = render("--out clip.gif", true);
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.err, mentions("clip.gif", "ffmpeg", "install"));
    stand_in_for_ffmpeg("echo no such encoder >&2; exit 3");
    const Outcome failing = render("--out clip.gif", true);
    EXPECT_EQ(failing.status, 1);
    EXPECT_THAT(failing.err, mentions("clip.gif", "no such encoder"));
    EXPECT_EQ(io::read_bytes(scratch / "clip.gif"), "older");
}

TEST_F(Recording, TheRealFfmpegWritesClipsThatItCanPlay) {
    if (run_shell("command -v ffmpeg", scratch.folder()).status != 0) {
        GTEST_SKIP() << "ffmpeg is not installed";
    }
    ASSERT_EQ(render("--out clip.mp4 --out clip.gif").status, 0);
    const auto decoded = [&](const std::string& clip) {
        return run_shell("ffmpeg -loglevel error -i " + clip + " -f rawvideo -pix_fmt gray -",
                         scratch.folder())
            .out.size();
    };
    EXPECT_EQ(decoded("clip.mp4"), 6 * 34 * 22);
    EXPECT_EQ(decoded("clip.gif"), 5 * 33 * 21);  // at 50 frames a second
}

}  // namespace
}  // namespace myriad::test
