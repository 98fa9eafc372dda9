#include "render/frame/draw_passes.hpp"

#include "core/lists.hpp"

#include <algorithm>

namespace myriad::render {
namespace {

void count_draw(const PassContext& pass, const Draw& draw) {
    gpu::Counters& counters = pass.device().counters();
    const std::size_t instances = draw.later_part ? 0 : draw.instances;
    counters.instances += instances;
    if (draw.commands == nullptr) {
        counters.instances_drawn += instances;
    } else {
        pass.profiler().count_commands(*draw.commands, {.instances_drawn = !draw.later_part});
    }
}

}  // namespace

void attach_for(const PassContext& pass, DrawOrder order) {
    if (order == DrawOrder::in_layers) {
        pass.attach({"other_layers"}, "depths");
    } else {
        pass.attach_picture();
    }
}

Pass draws_pass(std::span<const Draw> draws, DrawOrder order, bool backdrop) {
    const auto belongs = [order, backdrop](const Draw& draw) {
        const DrawOrder own = order_of(draw);
        const bool joins_in = order == DrawOrder::late && own == DrawOrder::in_turn;
        return (own == order || joins_in) && draw.is_backdrop == backdrop;
    };
    if (std::ranges::none_of(draws, belongs)) {
        return {};
    }
    const auto run = [draws, belongs, order](PassContext& pass) {
        attach_for(pass, order);
        for (const Draw& draw : draws) {
            if (belongs(draw)) {
                pass.draw(draw);
                if (pass.is_counted()) {
                    count_draw(pass, draw);
                }
            }
        }
    };
    const char* const name = order == DrawOrder::opaque ? "draw" : "draw blended";
    return {backdrop ? "scenery" : name,
            order == DrawOrder::opaque ? FrameStage::early_draw : FrameStage::transparent,
            {},
            {"hdr", "depths"},
            run,
            backdrop ? Accounting::host : Accounting::scene};
}

Pass clear_depth_pass() {
    const auto run = [](PassContext& pass) {
        pass.attach({"hdr"}, "depths");
        pass.clear_depth();
    };
    return {"set-up", FrameStage::early_draw, {}, {"hdr", "depths"}, run, Accounting::host};
}

Pass frozen_view_pass(const Camera& frozen, const Shot& shot, std::vector<Pass> passes,
                      const std::vector<const char*>& scratch) {
    std::erase_if(passes, [](const Pass& inner) { return !inner.run; });
    Pass all{"frozen view",   FrameStage::early_draw, {}, {scratch.begin(), scratch.end()}, {},
             Accounting::host};
    for (const Pass& inner : passes) {
        all.reads = joined(all.reads, inner.reads);
        all.writes = joined(all.writes, inner.writes);
        all.defines = inner.defines.empty() ? all.defines : inner.defines;
    }
    all.run = [=, view = view_block(frozen, shot.size, shot.camera.eye)](PassContext& pass) {
        pass.set_view(view);
        for (const Pass& inner : passes) {
            inner.run(pass);
        }
        for (const char* const buffer : scratch) {
            pass.write_buffer(buffer).fill_with_zeros();
        }
    };
    return all;
}

Pass copy_depth_pass() {
    const auto run = [](PassContext& pass) {
        if (&pass.read("depths") == &pass.read("depth attachment")) {
            return;  // the pass before had nothing to merge after all
        }
        pass.attach({}, "depth attachment");
        pass.draw_whole_screen("render/frame/copy_depth.frag");
        pass.replace("depths", "depth attachment");
    };
    return {.name = "copy depth",
            .writes = {"depth attachment", "depths"},
            .run = run,
            .accounting = Accounting::host};
}

Pass add_light_pass() {
    return kernel_pass("add light", FrameStage::particles, "render/frame/add_light.comp", {},
                       {"hdr", "light"});
}

}  // namespace myriad::render
