// What the window asks of the operating system when it opens. platform.cpp answers.
#pragma once

#include <filesystem>
#include <optional>

namespace myriad::platform {

/// Where Myriad keeps what it remembers between one person's runs. It may not exist yet.
[[nodiscard]] std::optional<std::filesystem::path> state_folder();

/// Since the system started this process, so it includes loading the libraries. It may be up to
/// 10 ms too long.
[[nodiscard]] std::optional<double> process_age_ms();

}  // namespace myriad::platform
