#include "compute/spatial_grid.hpp"

#include "compute/elements.hpp"
#include "gpu/commands/dispatch.hpp"

#include <algorithm>

namespace myriad::compute {

namespace {

std::vector<std::string> item_defines(const gpu::Array& items) {
    std::vector<std::string> defines = element_defines(items);
    if (items.paging() == gpu::Paging::whole) {
        defines.emplace_back("UNPAGED");
    }
    return defines;
}

}  // namespace

SpatialGrid::SpatialGrid(gpu::Device& device)
    : device_{&device}, starts_{device, "CellStarts", 0, {}, gpu::Paging::whole},
      places_{device, "Places", 0, {}, gpu::Paging::whole},
      order_{device, "GridOrder", 0, {}, gpu::Paging::whole}, prefix_sum_{device} {}

void SpatialGrid::build(const gpu::Array& items, std::string_view position_field, vec3 half_size,
                        float reach) {
    const std::vector<gpu::Field>& fields = items.layout().fields;
    const auto position = std::ranges::find(fields, position_field, &gpu::Field::name);
    if (position == fields.end() || position->type.scalar != gpu::Scalar::real ||
        position->type.width < 3) {
        throw InputError{"{} has no field {} of three floats for the grid to sort by", items.name(),
                         position_field};
    }
    build(items, position->offset, half_size, reach);
}

void SpatialGrid::build(const gpu::Array& items, std::size_t position_offset, vec3 half_size,
                        float reach) {
    // Cells wider than `reach` find the same neighbours. They are widened where there would be far
    // more cells than items, which would only take time to clear.
    const float most_cells = std::min((4 * static_cast<float>(items.size())) + 64, 16e6F);
    const vec3 size = 2.0F * half_size;
    cell_size_ = std::max(reach, std::cbrt(size.x * size.y * size.z / most_cells));
    cells_ = glm::max(ivec3{glm::ceil(size / cell_size_)}, 1);
    const glm::u64vec3 cells{cells_};
    starts_.resize((cells.x * cells.y * cells.z) + 1);
    starts_.fill_with_zeros();
    places_.resize(items.size());
    order_.resize(items.size());

    gpu::ProgramSource source{{"compute/grid_sort.comp"}, item_defines(items)};
    source.defines.push_back(fmt::format("POSITION_WORD {}", position_offset / 4));
    const std::vector<gpu::Binding> all{gpu::read("Elements", items), gpu::write(starts_),
                                        gpu::write(places_), gpu::write(order_)};
    gpu::dispatch(*device_, device_->program(source), items.size(), all, uniforms());
    prefix_sum_.run(starts_);
    source.defines.emplace_back("WRITE");
    gpu::dispatch(*device_, device_->program(source), items.size(), all, uniforms());
}

void SpatialGrid::reorder(const gpu::Array& items, gpu::Array& sorted) const {
    if (items.size() != places_.size() || sorted.paging() != gpu::Paging::whole) {
        throw InputError{
            "to reorder {}, it needs the grid's {} items, and {} must be a whole array",
            items.name(), places_.size(), sorted.name()};
    }
    sorted.resize(items.size());
    gpu::dispatch(
        *device_, device_->program({{"compute/scatter.comp"}, item_defines(items)}), items.size(),
        {gpu::read("Elements", items), gpu::read(places_), gpu::write("Scattered", sorted)});
}

std::vector<gpu::Binding> SpatialGrid::bindings(std::vector<gpu::Binding> own) const {
    own.insert(own.end(), {gpu::read(starts_), gpu::read(order_)});
    return own;
}

std::vector<gpu::Uniform> SpatialGrid::uniforms(std::vector<gpu::Uniform> own) const {
    own.insert(own.end(), {{"grid_cells", cells_}, {"grid_cell_size", cell_size_}});
    return own;
}

}  // namespace myriad::compute
