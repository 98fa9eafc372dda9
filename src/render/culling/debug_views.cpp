#include "render/culling/debug_views.hpp"

namespace myriad::render {
namespace {

Pass view_pass(const char* kernel, const char* source, std::vector<gpu::Uniform> uniforms = {}) {
    return kernel_pass("view", FrameStage::overlay, kernel, {source}, {"hdr"}, std::move(uniforms));
}

}  // namespace

std::vector<Pass> debug_view_passes(const Culling& culling, const Shot& shot) {
    std::vector<Pass> passes;
    if (culling.view == DebugView::overdraw) {
        const auto clear = [](PassContext& pass) {
            pass.write_buffer("Overdraw").fill_with_zeros();
        };
        passes.push_back({"view", FrameStage::shadows, {}, {"Overdraw"}, clear, Accounting::host});
        passes.push_back(view_pass("render/culling/views/show_overdraw.comp", "Overdraw"));
    } else if (culling.view == DebugView::pyramid) {
        passes.push_back(view_pass("render/culling/views/show_pyramid.comp", "pyramid"));
    }
    if (const std::optional<Camera>& frozen = culling.frozen) {
        const ViewBlock view = view_block(*frozen, shot.size);
        const auto reach = static_cast<float>(glm::distance(frozen->eye, frozen->target));
        passes.push_back(view_pass("render/culling/views/show_frustum.comp", "depths",
                                   {{"apex", frozen->eye - shot.camera.eye},
                                    {"ahead", view.forward * reach},
                                    {"across", view.right * view.half_width * reach},
                                    {"upward", view.up * view.half_height * reach}}));
    }
    return passes;
}

}  // namespace myriad::render
