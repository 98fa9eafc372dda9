#include "render/particles/particle_renderer.hpp"

#include "core/lists.hpp"

#include <algorithm>
#include <array>

namespace myriad::render {
namespace {

/// What a method asks of the rasteriser.
struct Pipeline {
    const char* vertex = "";
    const char* geometry = "";
    gpu::Primitive primitive = gpu::Primitive::triangles;
    std::uint32_t vertices_each = 0;  // 0 means that each particle is an instance
    std::uint32_t triangles_each = 0;
};

Pipeline pipeline_of(ParticleMethod method) {
    using gpu::Primitive;
    switch (method) {
    case ParticleMethod::instanced:
        return {"render/particles/instanced.vert", "", Primitive::triangles, 0, 2};
    case ParticleMethod::pulled:
        return {"render/particles/pulled.vert", "", Primitive::triangle_array, 6, 2};
    case ParticleMethod::points:
        return {"render/particles/points.vert", "", Primitive::point_array, 1, 0};
    case ParticleMethod::geometry:
        return {"render/particles/expand.vert", "render/particles/expand.geom",
                Primitive::point_array, 1, 2};
    default:
        return {};
    }
}

gpu::Blend raster_blend(ParticleBlend blend) {
    constexpr std::array blends{gpu::Blend::opaque, gpu::Blend::additive, gpu::Blend::alpha};
    return blends.at(static_cast<std::size_t>(blend));
}

template <class T>
gpu::ArrayOf<T> empty_table(gpu::Device& device, const char* name,
                            std::vector<gpu::Field> fields = {}) {
    return {device, name, 0, std::move(fields), gpu::Paging::whole};
}

/// Before the particles are `counted`, it clears the picture. After, it turns counts into colours.
void show_overdraw(const PassContext& pass, bool counted) {
    pass.dispatch(pass.device().program({{"render/particles/overdraw.comp"}}),
                  {{"counted", counted}});
}

constexpr const char* list_source = "render/particles/source.glsl";

/// The list of large particles is as long as any device allows.
constexpr std::size_t most_handed_over = 2U << 20U;

}  // namespace

ParticleRenderer::ParticleRenderer(gpu::Device& device)
    : device_{&device}, page_items_{gpu::page_items(device.limits())},
      quad_indices_{empty_table<std::uint32_t>(device, "Quad")},
      fixed_counts_{empty_table<gpu::DispatchCommand>(device, "Counts")},
      batches_{empty_table<gpu::DispatchCommand>(device, "Batches")},
      commands_{empty_table<gpu::DrawCommand>(device, "Commands")},
      tallied_{device, "Tallied", 1, {}, gpu::Paging::whole},
      list_{empty_table<mat3x4>(device, "List",
                                {{"listed_place", gpu::float4, 0},
                                 {"listed_color", gpu::float4, sizeof(vec4)},
                                 {"listed_shape", gpu::float4, 2 * sizeof(vec4)}})},
      keys_{empty_table<std::uint32_t>(device, "Keys")},
      order_{empty_table<std::uint32_t>(device, "Order")}, splatter_{device} {
    quad_indices_.assign(std::array{0U, 1U, 2U, 2U, 1U, 3U});
}

std::vector<Pass> ParticleRenderer::passes(gpu::Profiler& profiler, ParticleSet set,
                                           ParticleStyle style) {
    constexpr std::size_t longest_run = 8192;
    if (set.neighbours % gpu::batch_items != 0 || set.neighbours > longest_run ||
        (set.neighbours > 0 && set.counts != nullptr)) {
        throw InputError{"a particle set has {} `neighbours`; give a multiple of {} up to {}, and "
                         "no `counts`",
                         set.neighbours, gpu::batch_items, longest_run};
    }
    if (set.counts == nullptr) {
        set.counts = &all_of(set.slots);
    }
    const ParticleBlend blend = style.used_blend();
    if (blend == ParticleBlend::sorted) {
        sort(profiler, set, style.exchange);
    }
    const auto run = [this, particles = std::move(set), style](PassContext& pass) mutable {
        if (!particle_fallback(style, device_->limits(), pass.size()).empty()) {
            style.method = ParticleMethod::instanced;
        }
        if (style.overdraw) {
            show_overdraw(pass, false);
        }
        draw_all(pass, particles, style);
        if (pass.is_counted()) {
            pass.profiler().count_commands(tallied_, {.instances = true});
        }
        if (pass.is_counted() && style.method == ParticleMethod::compute) {
            pass.profiler().count_commands(splatter_.list_command(), {.instances_drawn = false});
        }
    };
    const char* const name = blend == ParticleBlend::opaque ? "draw" : "draw blended";
    std::vector<Pass> all{
        {name, FrameStage::particles, {"shadow_depths", "shadow_maps"}, {"hdr", "depths"}, run}};
    all.front().is_lit = style.lit && blend == ParticleBlend::sorted;
    if (blend == ParticleBlend::additive) {
        all.front().writes.emplace_back("light");
    } else if (blend == ParticleBlend::opaque && style.method == ParticleMethod::compute) {
        all.front().writes.emplace_back("merged_depth");
    }
    if (style.overdraw) {
        all.push_back({name, FrameStage::particles, {}, {"hdr"}, [](PassContext& pass) {
                           show_overdraw(pass, true);
                       }});
    }
    return all;
}

LightSource ParticleRenderer::as_lights(const ParticleSet& set, const Glow& glow) {
    const gpu::Array& counts = set.counts == nullptr ? all_of(set.slots) : *set.counts;
    LightSource lights{particle_program("", set, {}),
                       particle_bindings(set, {}, {gpu::read("Counts", counts)}),
                       particle_uniforms(set, {}, {{"pages", counts.size()}}), glow};
    lights.kernel.files = {"render/lighting/lights/from_particles.comp"};
    lights.glow.most = counts.size() == 0 ? 0 : std::min(glow.most, set.slots);
    return lights;
}

const gpu::Array& ParticleRenderer::all_of(std::size_t slots) {
    if (std::exchange(fixed_slots_, slots) != slots) {
        fixed_counts_.assign(gpu::dispatches_for(slots, page_items_, 256));
        commands_for_.reset();
    }
    return fixed_counts_;
}

void ParticleRenderer::sort(gpu::Profiler& profiler, const ParticleSet& set,
                            compute::Exchange exchange) {
    if (std::exchange(sort_exchange_, exchange) != exchange || !sort_) {
        sort_.emplace(*device_, exchange);
    }
    keys_.resize(set.slots);
    order_.resize(set.slots);
    {
        const auto pass = profiler.pass("sort keys");
        gpu::dispatch(
            *device_, device_->program(particle_program("keys.comp", set, {})), set.slots,
            particle_bindings(
                set, {}, {gpu::read("Counts", *set.counts), gpu::write(keys_), gpu::write(order_)}),
            particle_uniforms(set, {}, {{"page_items", page_items_}}));
    }
    const auto pass = profiler.pass("sort");
    sort_->run(keys_, order_);
}

void ParticleRenderer::draw_all(const PassContext& pass, const ParticleSet& set,
                                const ParticleStyle& style) {
    const std::size_t pages = set.counts->size();
    const bool reachable = style.method == ParticleMethod::pulled || !set.attributes.empty();
    if (pages == 0) {
        tallied_.fill_with_zeros();
    } else if (style.method == ParticleMethod::compute) {
        write_commands(set, style, {});
        list_.resize(std::min(set.slots, most_handed_over));
        splatter_.draw(pass, set, style, list_);
        ParticleStyle large = style;
        large.method = ParticleMethod::instanced;
        rasterise(pass, listed(), large, splatter_.list_command());
        splatter_.resolve(pass, set, style);
    } else if (reachable && style.used_blend() != ParticleBlend::sorted) {
        write_commands(set, style, {0, pages});
        rasterise(pass, set, style, commands_);
    } else {
        list_.resize(std::min(set.slots, page_items_));
        for (std::size_t page = 0; page < pages; ++page) {
            write_commands(set, style, {page, 1});
            gather(pass, set, style, page);
            rasterise(pass, listed(), style, commands_);
        }
    }
}

void ParticleRenderer::write_commands(const ParticleSet& set, const ParticleStyle& style,
                                      Pages drawn) {
    const std::tuple wanted{style.method, style.used_blend(), drawn};
    if (std::exchange(commands_for_, wanted) == wanted && set.counts == &fixed_counts_) {
        return;
    }
    const Pipeline pipeline = pipeline_of(style.method);
    batches_.resize(set.counts->size());
    commands_.resize(drawn.count);
    gpu::dispatch(*device_, device_->program({{"render/particles/commands.comp"}}), 1,
                  {gpu::read("Counts", *set.counts), gpu::write(batches_), gpu::write(commands_),
                   gpu::write(tallied_)},
                  {{"pages", set.counts->size()},
                   {"page_items", page_items_},
                   {"first_drawn", drawn.first},
                   {"pages_drawn", drawn.count},
                   {"sorted", style.used_blend() == ParticleBlend::sorted},
                   {"vertices_each", pipeline.vertices_each},
                   {"triangles_each", pipeline.triangles_each}});
}

void ParticleRenderer::gather(const PassContext& pass, const ParticleSet& set,
                              const ParticleStyle& style, std::size_t batch) {
    std::vector<std::string> defines = joined(style.defines(), pass.defines());
    if (style.lit && style.used_blend() == ParticleBlend::sorted) {
        defines.emplace_back("LIT");
    }
    const gpu::Program& kernel = device_->program(particle_program("gather.comp", set, defines));
    const std::vector<gpu::Binding> bindings = pass.bindings_for(
        kernel,
        particle_bindings(set, style,
                          {gpu::read("Counts", batches_), gpu::read(order_), gpu::write(list_)}));
    kernel.set(pass.uniforms_for(
        kernel, particle_uniforms(set, style, {{"page", batch}, {"page_items", page_items_}})));
    const Pages sources = style.used_blend() == ParticleBlend::sorted ? Pages{0, set.counts->size()}
                                                                      : Pages{batch, 1};
    for (std::size_t page = sources.first; page < sources.first + sources.count; ++page) {
        gpu::dispatch_indirect(*device_, kernel, batches_, batch, bindings, {}, page);
    }
}

ParticleSet ParticleRenderer::listed() const {
    return {
        .source = list_source, .bindings = {gpu::read("Listed", list_)}, .attributes = {&list_}};
}

void ParticleRenderer::rasterise(const PassContext& pass, const ParticleSet& set,
                                 const ParticleStyle& style, const gpu::Array& commands) const {
    const Pipeline pipeline = pipeline_of(style.method);
    MaterialDesc desc{.vertex = pipeline.vertex,
                      .fragment = "render/particles/particle.frag",
                      .defines = joined(style.defines(), set.defines),
                      .blend = raster_blend(style.used_blend()),
                      .faces = gpu::Faces::both,
                      .geometry = pipeline.geometry,
                      .substitutes = {{list_source, set.source}}};
    if (style.method == ParticleMethod::points) {
        desc.defines.emplace_back("POINTS");
    }
    const Material material{*device_, std::move(desc)};
    const bool instanced = pipeline.vertices_each == 0;
    const gpu::Geometry geometry{.indices = instanced ? &quad_indices_ : nullptr,
                                 .instances = set.attributes,
                                 .instances_are_vertices = !instanced};
    pass.attach({style.used_blend() == ParticleBlend::additive ? "light" : "hdr"}, "depths");
    pass.draw({.material = &material,
               .geometry = geometry,
               .commands = &commands,
               .bindings = particle_bindings(set, style),
               .uniforms =
                   particle_uniforms(set, style, {{"largest_point", device_->limits().point_size}}),
               .primitive = pipeline.primitive});
}

}  // namespace myriad::render
