// The stops of the particles' tour: the shapes, pictures, words and models that they visit.
#pragma once

#include "cloud.hpp"
#include "myriad/scene.hpp"
#include "picture.hpp"

#include <optional>
#include <string>
#include <vector>

namespace myriad::morph {

/// Returns the names of the built-in shapes, in the order of scenes/morph/shapes.glsl.
[[nodiscard]] std::vector<std::string> shape_names();

/// The name of the stop that spells out some words.
inline constexpr const char* text_stop = "text";

class Stop {
public:
    /// `source` is a shape's name, `text_stop`, or else a file.
    Stop(host::Host& host, const std::string& source, const std::string& words,
         std::uint32_t particles);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool is_cloud() const { return !cloud_.points.empty(); }

    /// Runs a kernel (compute shader) that gives particles their places in this stop.
    /// scenes/morph/place.glsl says what it writes.
    void place(const host::Host& host, gpu::Items items, const std::vector<gpu::Binding>& outputs,
               const std::vector<std::string>& defines = {}) const;

private:
    void fill_with(host::Host& host, const io::Image& image, std::uint32_t particles);

    std::string name_;
    std::ptrdiff_t shape_ = 0;
    std::optional<gpu::ArrayOf<Cell>> cells_;
    vec2 cell_size_{0};
    Cloud cloud_;
    std::size_t particles_;
};

/// Returns the stops: `from`, `to`, then every other shape. If there are `words` and neither `from`
/// nor `to` is the text stop, the words take the place of `to`.
[[nodiscard]] std::vector<Stop> plan_tour(host::Host& host, const std::string& from,
                                          const std::string& to, const std::string& words,
                                          std::uint32_t particles);

}  // namespace myriad::morph
