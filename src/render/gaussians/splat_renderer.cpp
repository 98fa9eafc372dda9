#include "render/gaussians/splat_renderer.hpp"

#include "core/lists.hpp"
#include "core/parallel.hpp"

#include <glm/gtc/packing.hpp>

#include <cstddef>

namespace myriad::render {
namespace {

constexpr std::size_t ellipses_in_a_row = 8192;  // as in shaders/render/gaussians/ellipse.glsl
constexpr int bin_pixels = 16;                   // as in shaders/render/gaussians/bins.glsl
constexpr std::size_t bin_levels = 12;

std::array<std::uint32_t, 12> packed_harmonics(std::span<const vec3> coefficients) {
    float largest = 1e-3F;
    for (const vec3 rgb : coefficients) {
        largest = std::max({largest, std::abs(rgb.r), std::abs(rgb.g), std::abs(rgb.b)});
    }
    std::array<glm::i8vec3, 16> bytes{};
    for (std::size_t k = 0; k < coefficients.size(); ++k) {
        bytes.at(k) = glm::round(coefficients[k] / largest * 127.0F);
    }
    auto words = std::bit_cast<std::array<std::uint32_t, 12>>(bytes);
    words.back() |= glm::packHalf2x16({0, std::min(largest, 1e4F)});
    return words;
}

gpu::ArrayOf<std::uint32_t> no_words(gpu::Device& device, const char* name,
                                     std::vector<gpu::Field> fields = {}) {
    return {device, name, 0, std::move(fields), gpu::Paging::whole};
}

std::vector<std::string> defines_of(const SplatStyle& style) {
    return style.outlines ? std::vector<std::string>{"OUTLINES"} : std::vector<std::string>{};
}

}  // namespace

SplatRenderer::SplatRenderer(gpu::Device& device, const model::Splats& splats)
    : device_{&device}, degree_{splats.degree},
      splats_{device,
              "Splats",
              0,
              {{"pos", gpu::float3, offsetof(model::Splat, position)},
               {"opacity", gpu::float1, offsetof(model::Splat, opacity)},
               {"scale", gpu::float3, offsetof(model::Splat, scale)},
               {"rot", gpu::float4, offsetof(model::Splat, rotation)},
               {"color", gpu::float3, offsetof(model::Splat, color)}}},
      harmonics_{device, "Harmonics", 0}, copies_{device, "Copies", 0, {}, gpu::Paging::whole},
      keys_{no_words(device, "Keys")}, order_{no_words(device, "Order", {{"splat", gpu::uint1}})},
      command_{device, "Command", 1, {}, gpu::Paging::whole}, depth_sort_{device},
      crowding_{no_words(device, "Crowding")}, first_entries_{no_words(device, "FirstEntries")},
      entry_bins_{no_words(device, "EntryBins")}, entry_splats_{no_words(device, "EntrySplats")},
      prefix_sum_{device}, bin_sort_{device} {
    splats_.assign(splats.all);
    crowding_.resize(bin_levels + 1);
    const std::size_t each = splats.harmonics_each();
    std::vector<PackedHarmonics> packed(each == 0 ? 0 : splats.all.size());
    parallel_for(packed.size(), 4096, [&](std::size_t i) {
        packed[i] = packed_harmonics(std::span{splats.harmonics}.subspan(i * each, each));
    });
    harmonics_.assign(packed);
}

void SplatRenderer::place(std::span<const mat3x4> copies) {
    const std::size_t wanted = copies.size() * splats_.size();
    const std::size_t rows =
        2 * divide_rounding_up(std::max<std::size_t>(wanted, 1), ellipses_in_a_row);
    gpu::require_within(device_->limits(), &gpu::Limits::texture_size, rows, "So many splats");
    keys_.resize(wanted);
    order_.resize(wanted);
    ellipses_.emplace(*device_, gpu::TextureDesc{.name = "Ellipses",
                                                 .format = gpu::Format::rgba32ui,
                                                 .size = {ellipses_in_a_row, rows},
                                                 .sampling = gpu::Sampling::exact});
    copies_.assign(copies);
}

TargetDesc SplatRenderer::target() {
    return {.name = "splat_layer", .format = gpu::Format::rgba32f, .label = "Blended splats"};
}

Pass SplatRenderer::pass(const SplatStyle& style) {
    const auto run = [this, style](PassContext& pass) {
        if (count() == 0) {
            return;
        }
        project(pass, style);
        {
            const auto step = pass.step("sort");
            depth_sort_.run(keys_, order_);
        }
        if (style.in_tiles) {
            fill_bins(pass);
            draw_tiles(pass, style);
        } else {
            draw_quads(pass, style);
        }
        pass.profiler().count_commands(command_, {.instances = true});
    };
    return {"splats", FrameStage::particles, {}, {"hdr", "depths", "splat_layer"},
            run,      Accounting::steps};
}

/// The lists have room for each splat once, and `spare_entries` more. Bins are numbered in 16 bits.
std::vector<gpu::Uniform> SplatRenderer::bin_uniforms(ivec2 picture) const {
    int level = 0;
    while (area(picture / (bin_pixels << level) + 1) >= 65'535) {
        ++level;
    }
    return {{"count", count()},
            {"finest_level", level},
            {"spare_entries", std::max(entry_bins_.size(), count()) - count()}};
}

void SplatRenderer::project(const PassContext& pass, const SplatStyle& style) {
    const auto step = pass.step("project");
    std::vector<std::string> defines = defines_of(style);
    if (const std::uint32_t degree = std::min(style.degree, degree_); degree > 0) {
        defines.push_back(fmt::format("DEGREE {}", degree));
    }
    if (style.in_tiles) {
        const std::size_t most = device_->limits().storage_block_bytes / sizeof(std::uint32_t);
        entry_bins_.resize(std::min((count() * 3 / 2) + area(pass.size()), most));
        entry_splats_.resize(entry_bins_.size());
    }
    command_.fill_with_zeros();
    crowding_.fill_with_zeros();
    gpu::dispatch(*device_, device_->program({{"render/gaussians/project.comp"}, defines}),
                  splats_.size(),
                  {gpu::read(splats_), gpu::read(harmonics_), gpu::read(copies_), gpu::write(keys_),
                   gpu::write(order_), gpu::write(command_), gpu::write(crowding_),
                   gpu::write("ellipses", *ellipses_)},
                  joined(bin_uniforms(pass.size()), {{"stored", splats_.size()},
                                                     {"copy_count", copies_.size()},
                                                     {"shrink", style.shrink}}));
}

void SplatRenderer::draw_quads(const PassContext& pass, const SplatStyle& style) {
    const auto step = pass.step("blend");
    const Material material{*device_,
                            {.vertex = "render/gaussians/quad.vert",
                             .fragment = "render/gaussians/quad.frag",
                             .defines = defines_of(style),
                             .blend = gpu::Blend::alpha,
                             .faces = gpu::Faces::both}};
    pass.write("splat_layer").fill_with_zeros();
    pass.attach({"splat_layer"}, "depths");
    pass.draw({.material = &material,
               .geometry = {.instances = {&order_}},
               .commands = &command_,
               .bindings = {gpu::read("ellipses", *ellipses_)},
               .primitive = gpu::Primitive::triangle_array});
    pass.dispatch(device_->program({{"render/gaussians/lay_over.comp"}}));
}

/// The sort is stable, so each bin's entries stay in the order of depth.
void SplatRenderer::fill_bins(const PassContext& pass) {
    const auto step = pass.step("bins");
    first_entries_.resize(count() + 1);
    const std::vector bindings{gpu::read(order_),          gpu::read(command_),
                               gpu::read(crowding_),       gpu::read("ellipses", *ellipses_),
                               gpu::write(first_entries_), gpu::write(entry_bins_),
                               gpu::write(entry_splats_)};
    const std::vector uniforms = bin_uniforms(pass.size());
    gpu::dispatch(*device_, device_->program({{"render/gaussians/list_entries.comp"}}),
                  first_entries_.size(), bindings, uniforms);
    prefix_sum_.run(first_entries_);
    gpu::dispatch(*device_, device_->program({{"render/gaussians/list_entries.comp"}, {"WRITE"}}),
                  entry_bins_.size(), bindings, uniforms);
    bin_sort_.run(entry_bins_, entry_splats_, 16);
}

void SplatRenderer::draw_tiles(const PassContext& pass, const SplatStyle& style) {
    const auto step = pass.step("blend");
    pass.dispatch(device_->program({{"render/gaussians/blend_tiles.comp"}, defines_of(style)}),
                  joined(bin_uniforms(pass.size()), {{"entry_count", entry_bins_.size()}}),
                  {gpu::read(crowding_), gpu::read(entry_bins_), gpu::read(entry_splats_),
                   gpu::read("ellipses", *ellipses_), gpu::read("depths", pass.read("depths"))});
}

}  // namespace myriad::render
