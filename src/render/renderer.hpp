// Turns a list of draws into a picture:
//
//     shadows -> opaque draws -> sky, floor and fog -> paints -> blended draws -> post
//
// Only the draws use the rasteriser. Work on the whole screen is in compute, and nothing clears
// the colour: the sky pass fills every pixel that no opaque draw has reached.
#pragma once

#include "gpu/framebuffer.hpp"
#include "gpu/profiler.hpp"
#include "io/image.hpp"
#include "render/draw.hpp"
#include "render/frame_uniforms.hpp"
#include "render/post.hpp"

#include <memory>
#include <span>

namespace myriad::render {

struct Shot {
    Camera camera;
    ivec2 size{1280, 720};
    bool shadows = true;
    bool post = true;
};

class Renderer final : Canvas {
public:
    Renderer(gpu::Device& device, gpu::Profiler& profiler);

    /// Comes before a scene's own kernels, so that they can use the view.
    void begin(const Shot& shot);
    void render(const Look& look, const Recording& recording);
    void render(const Look& look, std::span<const Draw> draws) {
        render(look, Recording{{draws.begin(), draws.end()}});
    }

    /// After render(): draws the view again, and shows both pictures and their difference. This
    /// one's draws are timed as the pass `compared_pass`, and are left out of the counters.
    void render_beside(const Look& look, const Recording& recording);
    static constexpr std::string_view compared_pass = "draw (right)";

    /// The last picture. Stalls until the GPU has finished it.
    [[nodiscard]] io::Image read_picture() const;

    /// Shows the last picture in part of the window, or if not `visible`, clears the window.
    void present(bool visible, ivec2 corner, ivec2 size);

private:
    struct Targets {
        Targets(gpu::Device& device, ivec2 size);

        gpu::Texture color;
        gpu::Texture depth;
        Post post;
        std::optional<Post> compared;  // these two are made by the first render_beside()
        std::optional<gpu::Texture> both;
    };

    gpu::Texture& color() override { return targets_->color; }
    const gpu::Texture& depth() override { return targets_->depth; }
    void draw(const Draw& draw) override;

    void draw_hdr(const Look& look, const Recording& recording);
    [[nodiscard]] gpu::Profiler::Pass scene_pass(std::string_view name);
    [[nodiscard]] const gpu::Texture& picture() const;
    void draw_shadows(const EnvironmentBlock& environment, std::span<const Draw> draws);
    void draw_colors(Targets& targets, bool opaque, std::span<const Draw> draws);
    void draw_sky(Targets& targets, const Look& look);
    void replay(const Draw& draw, const gpu::Program& program, const gpu::Array* commands);
    void count(const Draw& draw);

    gpu::Device& device_;
    gpu::Profiler& profiler_;
    gpu::Framebuffer framebuffer_;
    gpu::VertexInput vertex_input_;
    gpu::ArrayOf<ViewBlock> view_;
    gpu::ArrayOf<ViewBlock> sun_view_;
    gpu::ArrayOf<EnvironmentBlock> environment_;
    gpu::Texture shadow_maps_;
    std::unique_ptr<Targets> targets_;
    Shot shot_;
    bool comparing_ = false;
};

}  // namespace myriad::render
