// Checks whether a scene's items fit into this machine's memory, before any is allocated.
#pragma once

#include "core/error.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace myriad::host {

struct Footprint {
    std::size_t cpu_bytes_each = 0;
    std::size_t gpu_bytes_each = 0;
    std::size_t gpu_bytes_besides = 0;
};

/// What is free, where that is known.
struct FreeMemory {
    std::optional<std::uint64_t> ram;
    std::optional<std::uint64_t> gpu;
    std::uint64_t video = 0;  // the part of `gpu` that doesn't come out of `ram`
};

/// A refusal for lack of memory. The window answers it by lowering `parameter` to `fitting`.
class NoRoom : public MachineError {
public:
    NoRoom(const std::string& message, std::uint64_t largest, const char* name = "count")
        : MachineError{"{}", message}, parameter{name}, fitting{largest} {}

    const char* parameter;
    std::uint64_t fitting;
};

/// Throws a NoRoom that names the largest count that fits, if `count` doesn't.
void require_fit(std::size_t count, const Footprint& footprint, const FreeMemory& free);

}  // namespace myriad::host
