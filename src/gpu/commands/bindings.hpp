// What a dispatch or a draw reads and writes. One declaration binds a resource by name, checks it
// against the shader, and yields the barriers.
#pragma once

#include "gpu/resources/array.hpp"
#include "gpu/resources/texture.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace myriad::gpu {

struct Binding {
    std::string_view name;  // of a storage block, a sampler or an image
    const Array* array = nullptr;
    const Texture* texture = nullptr;
    int level = 0;
    bool writes = false;  // it may read as well

    bool operator==(const Binding&) const = default;
};

[[nodiscard]] inline Binding read(std::string_view block, const Array& array) {
    return {.name = block, .array = &array};
}

[[nodiscard]] inline Binding write(std::string_view block, Array& array) {
    return {.name = block, .array = &array, .writes = true};
}

[[nodiscard]] inline Binding read(const Array& array) {
    return read(array.name(), array);
}

[[nodiscard]] inline Binding write(Array& array) {
    return write(array.name(), array);
}

[[nodiscard]] inline Binding read(std::string_view sampler, const Texture& texture) {
    return {.name = sampler, .texture = &texture};
}

[[nodiscard]] inline Binding write(std::string_view image, Texture& texture, int level = 0) {
    return {.name = image, .texture = &texture, .level = level, .writes = true};
}

/// Names a storage block (SSBO) or a sampler that a draw binds by its own OpenGL calls.
[[nodiscard]] inline Binding bound_by_calls(std::string_view name) {
    return {.name = name};
}

/// How many pages one dispatch with these bindings can cover, if it starts at a multiple of that.
[[nodiscard]] std::size_t pages_seen_together(std::span<const Binding> bindings);

/// Makes `program` current and binds all that it uses, taking `page` of per-item arrays. Throws if
/// something is missing or has another stride than the shader's. The result is for Device::prepare.
[[nodiscard]] std::vector<Access> bind(const Device& device, const Program& program,
                                       std::span<const Binding> bindings, std::size_t page = 0);

}  // namespace myriad::gpu
