#include "support/desktop.hpp"

#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "support/gpu_fixture.hpp"

#include <thread>

namespace myriad::test {

bool eventually(const std::function<bool()>& condition) {
    for (const Stopwatch watch; watch.seconds() < 60;) {
        if (condition()) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{100});
    }
    return false;
}

std::string DesktopTest::on_display(const std::string& command) const {
    const auto started = [&] { return display_.output_so_far().ends_with('\n'); };
    EXPECT_TRUE(eventually(started)) << "Xvfb didn't start";
    return fmt::format("unset WAYLAND_DISPLAY; export DISPLAY=:{}; exec {}",
                       trim(display_.output_so_far()), command);
}

void DesktopTest::start(const std::string& command) {
    myriad_.reset();
    myriad_ = std::make_unique<Process>(on_display(command), scratch.folder());
}

Outcome DesktopTest::run_on_display(const std::string& command) const {
    return run_shell(on_display(command), scratch.folder());
}

void DesktopTest::start_window_manager() {
    window_manager_ = std::make_unique<Process>(
        on_display(
            "env HOME=. XDG_CONFIG_HOME=. XDG_CACHE_HOME=. openbox --startup 'touch managed'"),
        scratch.folder());
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(scratch / "managed"); }))
        << "openbox didn't start";
}

void DesktopTest::launch(const std::string& arguments, const std::string& environment) {
    start("env " + environment + " myriad --size 1280x720 --stats stats.json " + arguments);
    ASSERT_TRUE(eventually([&] { return count_covered(look_at(panel)) > 0; }))
        << "no window appeared";
}

nlohmann::json DesktopTest::quit() {
    xdotool("key ctrl+q");
    return stats_at_exit();
}

nlohmann::json DesktopTest::quit_and_discard_edits() {
    EXPECT_TRUE(changes(picture, 50'000, "key ctrl+q")) << "it didn't ask";
    click({640, 401});
    return stats_at_exit();
}

nlohmann::json DesktopTest::stats_at_exit() {
    const Outcome outcome = myriad_->wait();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    nlohmann::json stats = nlohmann::json::parse(io::read_text(scratch / "stats.json"));
    EXPECT_EQ(stats["gl_errors"], 0);
    return stats;
}

void DesktopTest::xdotool(const std::string& commands) const {
    const Outcome outcome = run_on_display("xdotool " + commands);
    EXPECT_EQ(outcome.status, 0) << commands << ": " << outcome.err;
}

bool DesktopTest::title_has(const std::string& words) const {
    return run_on_display(fmt::format("xdotool search --name '{}'", words)).status == 0;
}

void DesktopTest::click(ivec2 place) const {
    const Region around{place - ivec2{30, 8}, {60, 16}};
    EXPECT_TRUE(changes(around, 100, fmt::format("mousemove {} {}", place.x, place.y)))
        << "nothing lit up";
    xdotool("click 1");
}

/// Xvfb keeps its screen in an XWD file: a big-endian header, a colour table, then BGRX pixels.
io::Image DesktopTest::look_at(Region region) const {
    const std::string file = io::read_bytes(scratch / "Xvfb_screen0");
    const auto byte = [&](std::size_t at) {
        return std::size_t{static_cast<unsigned char>(file.at(at))};
    };
    const auto field = [&](std::size_t at) {
        return (byte(at + 1) << 16U) | (byte(at + 2) << 8U) | byte(at + 3);
    };
    const std::size_t start = field(0) + (12 * field(76));
    const std::size_t row_bytes = field(48);
    io::Image image{region.size};
    for (int y = 0; y < region.size.y; ++y) {
        for (int x = 0; x < region.size.x; ++x) {
            const uvec2 pixel = region.corner + ivec2{x, y};
            const std::size_t at = start + (pixel.y * row_bytes) + (std::size_t{4} * pixel.x);
            image.at(x, y) = {byte(at + 2), byte(at + 1), byte(at), 255};
        }
    }
    return image;
}

io::Image DesktopTest::settled(Region region) const {
    io::Image last = look_at(region);
    int alike = 0;
    EXPECT_TRUE(eventually([&] {
        const io::Image before = std::exchange(last, look_at(region));
        alike = count_different(before, last) < 40 ? alike + 1 : 0;  // a text cursor may blink
        return alike >= 8;
    })) << "the window never came to rest";
    return last;
}

bool DesktopTest::changes(Region region, std::size_t pixels, const std::string& commands) const {
    const io::Image before = settled(region);
    xdotool(commands);
    return eventually([&] { return count_different(before, look_at(region)) >= pixels; });
}

}  // namespace myriad::test
