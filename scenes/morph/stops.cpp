#include "stops.hpp"

#include "core/error.hpp"

#include <algorithm>

namespace myriad::morph {

using gpu::read;
using gpu::write;

std::vector<std::string> shape_names() {
    return {"galaxy", "knot", "flower", "sphere", "tree", "torus", "helix", "cube", "wave"};
}

Stop::Stop(host::Host& host, const std::string& source, std::uint32_t particles)
    : name_{io::Path{source}.filename().string()} {
    const std::vector<std::string> shapes = shape_names();
    shape_ = std::ranges::find(shapes, source) - shapes.begin();
    if (shape_ < std::ssize(shapes)) {
        return;
    }
    const io::Image image = io::load_image(source);
    const Picture picture = make_picture(image, particles, host.aspect());
    if (picture.cells.empty()) {
        throw InputError{"{} is wholly transparent, so there is nothing to show", source};
    }
    cells_ = host.table("Cells", picture.cells);
    cell_size_ = picture.cell_size;

    const auto is_dark = [](const Cell& cell) {
        return std::max({cell.color.r, cell.color.g, cell.color.b}) < 70;
    };
    if (image.has_alpha &&
        2 * std::ranges::count_if(picture.cells, is_dark) > std::ssize(picture.cells)) {
        host.look().background = rgb(0x9aa0ae);  // a dark logo would be lost against the night
    }
}

void Stop::place(const host::Host& host, Ends& ends) const {
    const std::size_t count = ends.points.size();
    if (cells_) {
        host.dispatch(host.kernel("morph/picture.comp"), count,
                      {read(*cells_), write("Points", ends.points), write("Looks", ends.looks)},
                      {{"cell_count", cells_->size()}, {"cell_size", cell_size_}});
    } else {
        host.dispatch(host.kernel("morph/shape.comp"), count,
                      {write("Points", ends.points), write("Looks", ends.looks)},
                      {{"shape", shape_}});
    }
}

std::vector<Stop> plan_tour(host::Host& host, const std::string& from, const std::string& to,
                            std::uint32_t particles) {
    std::vector<Stop> stops;
    stops.emplace_back(host, from, particles);
    stops.emplace_back(host, to, particles);
    for (const std::string& shape : shape_names()) {
        if (shape != from && shape != to) {
            stops.emplace_back(host, shape, particles);
        }
    }
    return stops;
}

}  // namespace myriad::morph
