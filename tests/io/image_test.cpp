#include "io/image.hpp"
#include "support/support.hpp"

#include <nlohmann/json.hpp>

namespace myriad::test {
namespace {

/// A JPEG file, 32 by 16, whose stored top left corner is white and top right grey.
std::string jpeg_held(int orientation, const Scratch& scratch) {
    io::Image image{{32, 16}};
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x) {
            image.at(x, y) = u8vec4{255};
            image.at(31 - x, y) = u8vec4{128};
        }
    }
    io::save_image(scratch / "plain.jpg", image);
    using namespace std::string_literals;
    const std::string exif = "\xFF\xE1\0\x22"
                             "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                             static_cast<char>(orientation) + "\0\0\0\0\0\0"s;
    return io::read_bytes(scratch / "plain.jpg").insert(2, exif);
}

TEST(Image, IsTurnedUprightForEveryExifOrientation) {
    // Where the stored top left and top right corners belong, from the EXIF standard's table.
    const std::array<std::pair<ivec2, ivec2>, 8> corners{{{{0, 0}, {1, 0}},
                                                          {{1, 0}, {0, 0}},
                                                          {{1, 1}, {0, 1}},
                                                          {{0, 1}, {1, 1}},
                                                          {{0, 0}, {0, 1}},
                                                          {{1, 0}, {1, 1}},
                                                          {{1, 1}, {1, 0}},
                                                          {{0, 1}, {0, 0}}}};
    const Scratch scratch;
    int orientation = 0;
    for (const auto& [white, grey] : corners) {
        const io::Image image =
            io::load_image(scratch.write("photo.jpg", jpeg_held(++orientation, scratch)));
        const auto at = [&](ivec2 corner) {
            return image.at(corner.x * (image.size.x - 1), corner.y * (image.size.y - 1)).g;
        };
        EXPECT_EQ(image.size, orientation < 5 ? ivec2(32, 16) : ivec2(16, 32)) << orientation;
        EXPECT_NEAR(at(white), 255, 8) << orientation;
        EXPECT_NEAR(at(grey), 128, 8) << orientation;
    }
}

TEST(Image, ShrinkingAveragesLightAndNotBytes) {
    io::Image image{{2, 2}};
    image.at(0, 0) = image.at(1, 1) = {255, 0, 0, 255};
    EXPECT_EQ(io::shrunk(image, 2).pixels, std::vector{u8vec4(188, 0, 0, 255)});
}

TEST(Image, RefusesWhatIsNoImage) {
    const Scratch scratch;
    io::save_image(scratch / "whole.png", io::Image{{64, 64}});
    const std::string whole = io::read_bytes(scratch / "whole.png");
    for (const std::string& bytes :
         {std::string{}, std::string{"hello"}, whole.substr(0, whole.size() / 2)}) {
        const std::string file = scratch.write("bad.png", bytes);
        EXPECT_THAT(refusal([&] { static_cast<void>(io::load_image(file)); }),
                    mentions("bad.png", "not a readable"));
    }
}

TEST(Image, SamplesGiveTheirExpectedFacts) {
    const std::optional<io::Path> samples = samples_folder();
    if (!samples) {
        GTEST_SKIP() << "MYRIAD_SAMPLES is not set";
    }
    const nlohmann::json expected =
        nlohmann::json::parse(io::read_text(*samples / "models/expected.json"));
    int checked = 0;
    for (const auto& [file, facts] : expected.items()) {
        if (file.starts_with("images/")) {
            const io::Image image = io::load_image(*samples / "models" / file);
            EXPECT_EQ(image.size, ivec2(facts["width"].get<int>(), facts["height"].get<int>()))
                << file;
            EXPECT_EQ(image.has_alpha, facts["has_alpha"].get<bool>()) << file;
            ++checked;
        }
    }
    EXPECT_GT(checked, 0);
}

}  // namespace
}  // namespace myriad::test
