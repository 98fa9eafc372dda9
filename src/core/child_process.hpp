#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <vector>

namespace myriad::platform {

/// Another program, fed through its standard input. No shell reads the arguments. It is killed if
/// it is still running when this goes.
class ChildProcess {
public:
    /// The first argument is looked up on PATH. Throws a std::system_error if it can't be started.
    explicit ChildProcess(std::vector<std::string> arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// False if it has stopped reading.
    [[nodiscard]] bool write(std::span<const std::byte> bytes);

    /// Ends its input and waits for it. If it failed: the first line that it printed.
    [[nodiscard]] std::optional<std::string> finish();

private:
    struct Close {
        void operator()(std::FILE* file) const;
    };
    using File = std::unique_ptr<std::FILE, Close>;

    File input_;
    File output_;           // a file and not a pipe, which could fill up and block it
    std::intptr_t id_ = 0;  // wide enough for any system's name for a process
};

}  // namespace myriad::platform
