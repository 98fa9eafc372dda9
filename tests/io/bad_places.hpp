// Places where a save fails, even for root.
#pragma once

#include "support/support.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace myriad::test {

/// While it lives, no file of this process can grow past a few bytes.
class FullDisk {
public:
    FullDisk() : handler_{std::signal(SIGXFSZ, SIG_IGN)} {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit small{.rlim_cur = 8, .rlim_max = before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }

private:
    decltype(SIG_IGN) handler_;
    rlimit before_{};
};

/// While it lives, the folder takes no new file. Root, whom that wouldn't stop, becomes nobody.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(io::Path folder) : folder_{std::move(folder)} {
        constexpr uid_t nobody = 65534;
        std::filesystem::permissions(folder_, std::filesystem::perms{0555});
        EXPECT_EQ(seteuid(user_ == 0 ? nobody : user_), 0);
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;
    ~ReadOnlyFolder() {
        EXPECT_EQ(seteuid(user_), 0);
        prctl(PR_SET_DUMPABLE, 1);  // which seteuid turned off, and LeakSanitizer needs
        std::error_code ignored;
        std::filesystem::permissions(folder_, std::filesystem::perms{0755}, ignored);
    }

private:
    io::Path folder_;
    uid_t user_ = geteuid();
};

inline std::ptrdiff_t files_in(const io::Path& folder) {
    return std::distance(std::filesystem::directory_iterator{folder}, {});
}

}  // namespace myriad::test
