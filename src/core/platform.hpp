// Everything that Myriad asks of the operating system beyond standard C++.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>

namespace myriad::platform {

/// The folder that holds shaders/, scenes/ and assets/, found from the executable's place.
[[nodiscard]] std::filesystem::path data_folder();

[[nodiscard]] std::optional<std::filesystem::path> home_folder();

/// The first installed font with one of these file names.
[[nodiscard]] std::optional<std::filesystem::path> find_font(std::span<const char* const> names);

/// Bytes of main memory that can still be taken without swapping, where the system says.
[[nodiscard]] std::optional<std::uint64_t> available_memory();

inline constexpr std::size_t large_page_bytes = 2U << 20U;

/// A hint for memory that is yet to be touched. Large pages take fewer faults to fill, and random
/// access to them misses the address cache far less.
void prefer_large_pages(void* memory, std::size_t bytes);

[[nodiscard]] bool errors_go_to_terminal();

/// Makes a closed pipe or an oversized file an error of the write, instead of a fatal signal.
void ignore_write_signals();

/// From here on Ctrl-C no longer ends the program, and interrupted() reports it instead. Threads
/// inherit this, so it must come before the first one starts, a driver's too.
void hold_interrupts();
[[nodiscard]] bool interrupted();

}  // namespace myriad::platform
