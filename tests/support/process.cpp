#include "support/process.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <utility>

namespace myriad::test {

io::Path build_folder() {
    return io::Path{MYRIAD_EXECUTABLE}.parent_path();
}

Process::Process(const std::string& command, const io::Path& folder) {
    std::string script =
        fmt::format("PATH='{0}':$PATH; export XDG_STATE_HOME='{1}' XDG_RUNTIME_DIR='{1}'; "
                    "cd '{2}'; exec >'{3}' 2>'{4}'; {5}",
                    build_folder().string(), streams_.folder().string(), folder.string(),
                    streams_.write("out", ""), streams_.write("err", ""), command);
    std::string shell = "sh";
    std::string flag = "-c";
    const std::array<char*, 4> arguments{shell.data(), flag.data(), script.data(), nullptr};
    if (posix_spawnp(&id_, "sh", nullptr, nullptr, arguments.data(), environ) != 0) {
        throw std::runtime_error{"can't start a shell"};
    }
}

Process::~Process() {
    if (id_ != 0) {
        ::kill(id_, SIGTERM);
        waitpid(id_, nullptr, 0);
    }
}

void Process::kill() const {
    ::kill(id_, SIGKILL);
}

void Process::interrupt() const {
    if (id_ != 0) {  // 0 would signal the whole process group
        ::kill(id_, SIGINT);
    }
}

Outcome Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output_so_far(),
            io::read_bytes(streams_ / "err")};
}

std::string Process::output_so_far() const {
    return io::read_bytes(streams_ / "out");
}

}  // namespace myriad::test
