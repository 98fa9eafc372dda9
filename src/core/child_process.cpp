#include "core/child_process.hpp"

#include "core/text.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

namespace myriad::platform {
namespace {

int wait_for_exit(std::intptr_t id) {
    int status = 0;
    while (waitpid(static_cast<pid_t>(id), &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

}  // namespace

void ChildProcess::Close::operator()(std::FILE* file) const {
    static_cast<void>(std::fclose(file));  // what went wrong shows in the exit status
}

ChildProcess::ChildProcess(std::vector<std::string> arguments) : output_{std::tmpfile()} {
    std::array<int, 2> ends{};
    if (!output_ || pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error{errno, std::generic_category()};
    }
    const File reading_end{fdopen(ends[0], "rb")};
    input_.reset(fdopen(ends[1], "wb"));

    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) {
        words.push_back(argument.data());
    }
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(output_.get()), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(output_.get()), STDERR_FILENO);
    pid_t id = 0;
    const int error = posix_spawnp(&id, words.front(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error{error, std::generic_category()};
    }
    id_ = id;
}

ChildProcess::~ChildProcess() {
    if (id_ > 0) {
        kill(static_cast<pid_t>(id_), SIGKILL);
        wait_for_exit(id_);
    }
}

bool ChildProcess::write(std::span<const std::byte> bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), input_.get()) == bytes.size();
}

std::optional<std::string> ChildProcess::finish() {
    input_.reset();
    const int status = wait_for_exit(std::exchange(id_, 0));
    if (status == 0) {
        return std::nullopt;
    }
    std::array<char, 300> line{};
    if (std::fseek(output_.get(), 0, SEEK_SET) == 0 &&
        std::fgets(line.data(), line.size(), output_.get()) != nullptr) {
        return std::string{trim(line.data())};
    }
    return WIFEXITED(status) ? fmt::format("exit status {}", WEXITSTATUS(status))
                             : fmt::format("signal {}", WTERMSIG(status));
}

}  // namespace myriad::platform
