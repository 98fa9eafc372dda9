// Running programs as a user would: from a shell.
#pragma once

#include "support/support.hpp"

#include <sys/types.h>

#include <string>

namespace myriad::test {

/// Where `myriad` is.
[[nodiscard]] io::Path build_folder();

struct Outcome {
    int status = 0;  // 128 and up for a signal
    std::string out;
    std::string err;
};

/// A shell command that runs in `folder`, with `myriad` on its path. A window that it opens
/// remembers nothing of other runs. It is ended if it is still running when this goes.
class Process {
public:
    Process(const std::string& command, const io::Path& folder);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Sends what Ctrl-C sends. The command should start with `exec`, or its shell gets that.
    void interrupt() const;

    /// Ends it as a crash would.
    void kill() const;

    Outcome wait();
    [[nodiscard]] std::string output_so_far() const;

private:
    Scratch streams_;
    pid_t id_ = 0;
};

[[nodiscard]] inline Outcome run_shell(const std::string& command, const io::Path& folder) {
    return Process{command, folder}.wait();
}

}  // namespace myriad::test
