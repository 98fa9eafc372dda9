#include "core/platform.hpp"

#include "core/error.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <string>
#include <vector>

namespace myriad::platform {

namespace fs = std::filesystem;

fs::path data_folder() {
    const fs::path executable = fs::read_symlink("/proc/self/exe");
    for (fs::path folder = executable.parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (fs::exists(folder / "shaders/lib/kernel.glsl")) {
            return folder;
        }
    }
    if (fs::exists(fs::path{MYRIAD_SOURCE_FOLDER} / "shaders")) {
        return MYRIAD_SOURCE_FOLDER;  // built outside the checkout
    }
    throw MachineError{"found no shaders/ folder above {}; run myriad from its checkout",
                       executable.string()};
}

std::optional<fs::path> home_folder() {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing here changes the environment
    const char* const home = std::getenv("HOME");
    return home == nullptr ? std::nullopt : std::optional<fs::path>{home};
}

std::optional<fs::path> find_font(std::span<const char* const> names) {
    const std::vector<fs::path> roots{"/usr/share/fonts", "/usr/local/share/fonts",
                                      home_folder().value_or("/") / ".local/share/fonts"};
    for (const fs::path& root : roots) {
        std::error_code error;
        for (fs::recursive_directory_iterator file{root, error}, end; !error && file != end;
             file.increment(error)) {
            for (const char* const name : names) {
                if (file->path().filename() == name) {
                    return file->path();
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<std::uint64_t> available_memory() {
    std::ifstream meminfo{"/proc/meminfo"};
    for (std::string word; meminfo >> word;) {
        if (std::uint64_t kib = 0; word == "MemAvailable:" && meminfo >> kib) {
            return kib * 1024;
        }
    }
    return std::nullopt;
}

void prefer_large_pages(void* memory, std::size_t bytes) {
    if (std::align(large_page_bytes, large_page_bytes, memory, bytes) != nullptr) {
        madvise(memory, bytes - (bytes % large_page_bytes), MADV_HUGEPAGE);
    }
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) == 1;
}

void ignore_write_signals() {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

void hold_interrupts() {
    sigset_t held{};
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    pthread_sigmask(SIG_BLOCK, &held, nullptr);
}

/// A blocked signal stays pending, so the kernel does the remembering.
bool interrupted() {
    sigset_t pending{};
    return sigpending(&pending) == 0 && sigismember(&pending, SIGINT) == 1;
}

}  // namespace myriad::platform
