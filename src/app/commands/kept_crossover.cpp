#include "app/commands/kept_crossover.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/file.hpp"
#include "render/culling/crossover.hpp"
#include "render/culling/culling.hpp"

namespace myriad::app {

std::optional<float> kept_crossover(gpu::Device& device, const std::filesystem::path& folder) {
    const gpu::Driver& driver = device.driver();
    const std::size_t name = std::hash<std::string>{}(
        fmt::format("{} {} {}", driver.renderer, driver.version, driver.minimum));
    const io::Path file = folder / fmt::format("crossover-1-{:x}.txt", name);
    try {
        if (!std::filesystem::exists(file)) {
            std::filesystem::create_directories(folder);
            io::OutputFile draft{file};
            draft.write(fmt::format("{}", render::measure_crossover(device)));
            if (!std::filesystem::exists(file)) {  // another run may have been quicker
                draft.commit();
            }
        }
        const std::optional<double> kept = parse_number(io::read_bytes(file));
        if (kept && *kept >= 0 && *kept <= double{render::largest_compute_triangle}) {
            return static_cast<float>(*kept);
        }
    } catch (const std::filesystem::filesystem_error&) {
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

}  // namespace myriad::app
