#include "stops.hpp"

#include "myriad/files.hpp"
#include "myriad/params.hpp"
#include "myriad/utility.hpp"

#include <algorithm>

namespace myriad::morph {

using gpu::read;

namespace {

/// Draws text into an image. A "|" starts a new line, because a text field has only one line.
io::Image image_of_words(std::string words) {
    constexpr std::size_t longest = 1000;
    if (words.size() > longest) {
        throw InputError{"text has {} bytes, and the limit is {}", words.size(), longest};
    }
    std::ranges::replace(words, '|', '\n');
    const io::Image letters = io::letter(words.empty() ? "Myriad" : words, io::find_display_font());
    if (letters.pixels.empty()) {
        throw InputError{"text is {}, which has no letter to show", in_quotes(words)};
    }
    const Ramp colors =
        *Ramp::parse(Ramp::Kind::colors, "0:#19d3c5 0.35:#4a6bff 0.7:#ff3d8b 1:#ffb23d");
    const ivec2 margin = letters.size / 12;
    io::Image image{letters.size + 2 * margin};
    for (int y = 0; y < letters.size.y; ++y) {
        for (int x = 0; x < letters.size.x; ++x) {
            const vec3 color =
                colors.at(static_cast<float>(x) / static_cast<float>(letters.size.x));
            image.at(x + margin.x, y + margin.y) = vec4{color * 255.0F, letters.at(x, y).a};
        }
    }
    return image;
}

}  // namespace

std::vector<std::string> shape_names() {
    return {"galaxy", "knot", "flower", "sphere", "tree", "torus", "helix", "cube", "wave"};
}

Stop::Stop(host::Host& host, const std::string& source, const std::string& words,
           std::uint32_t particles)
    : name_{io::Path{source}.filename().string()}, particles_{particles} {
    const std::vector<std::string> shapes = shape_names();
    shape_ = std::ranges::find(shapes, source) - shapes.begin();
    if (shape_ < std::ssize(shapes)) {
        return;
    }
    if (source == text_stop) {
        fill_with(host, image_of_words(words), particles);
    } else if (model::is_model_file(source)) {
        cloud_ = make_cloud(host, source, particles);
    } else {
        fill_with(host, io::load_image(source), particles);
    }
}

void Stop::fill_with(host::Host& host, const io::Image& image, std::uint32_t particles) {
    const Picture picture = make_picture(image, particles, host.aspect());
    if (picture.cells.empty()) {
        throw InputError{"{} is wholly transparent, so there is nothing to show", name_};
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

void Stop::place(const host::Host& host, gpu::Items items, const std::vector<gpu::Binding>& outputs,
                 const std::vector<std::string>& defines) const {
    const auto run = [&](const char* file, gpu::Items some, const std::vector<gpu::Binding>& inputs,
                         const std::vector<gpu::Uniform>& uniforms) {
        host.dispatch(host.kernel(file, defines), some, joined(inputs, outputs),
                      joined(uniforms, {{"first_item", items.first}}));
    };
    const std::size_t points = cloud_.points.size();
    if (cells_) {
        run("scenes/morph/picture.comp", items, {read(*cells_)},
            {{"cell_count", cells_->size()}, {"cell_size", cell_size_}});
    } else if (points == 0) {
        run("scenes/morph/shape.comp", items, {}, {{"shape", shape_}});
    }
    // A cloud may be larger than a storage block, so it is uploaded a part at a time.
    for (std::size_t first = items.first; points > 0 && first < items.end;
         first += most_cloud_points) {
        const std::size_t end = std::min(first + most_cloud_points, items.end);
        const std::size_t first_point = first * points / particles_;
        const std::size_t end_point = std::min((end * points / particles_) + 1, points);
        gpu::ArrayOf<CloudPoint> part = host.table<CloudPoint>("Cloud", {});
        part.assign(std::span{cloud_.points}.subspan(first_point, end_point - first_point));
        run("scenes/morph/cloud.comp", {first, end}, {read(part)},
            {{"cloud_size", points}, {"first_point", first_point}, {"scale", cloud_.scale}});
    }
}

std::vector<Stop> plan_tour(host::Host& host, const std::string& from, const std::string& to,
                            const std::string& words, std::uint32_t particles) {
    const std::string second = words.empty() || from == text_stop ? to : text_stop;
    std::vector<Stop> stops;
    stops.emplace_back(host, from, words, particles);
    stops.emplace_back(host, second, words, particles);
    for (const std::string& shape : shape_names()) {
        if (shape != from && shape != second) {
            stops.emplace_back(host, shape, words, particles);
        }
    }
    return stops;
}

}  // namespace myriad::morph
