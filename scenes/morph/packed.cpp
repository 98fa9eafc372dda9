// layout=packed: each end of the morph is sorted into batches of neighbours, at 5 bytes a particle.
// The nth particle of one end flies to the nth of the other, so a batch stays together all the way.
// No position is stored: packed.glsl lerps each particle as it is drawn.
#include "layout.hpp"
#include "myriad/compute.hpp"

#include <bit>

namespace myriad::morph {
namespace {

using compute::PointBatch;
using compute::PointPacker;

struct PackedEnd {
    gpu::ArrayOf<PointBatch> batches;
    host::Filling filling;
    const Stop* stop = nullptr;
};

class Packed final : public Layout {
public:
    Packed(host::Host& host, const Settings& settings)
        : host_{host}, settings_{settings}, starts_{make_end("Starts")}, goals_{make_end("Goals")} {
    }

    render::ParticleSet move(host::Frame& frame, const Stop& start, const Stop& goal,
                             double t) override {
        if (goals_.stop == &start) {
            std::swap(starts_, goals_);
        }
        fill(frame, starts_, start);
        fill(frame, goals_, goal);
        if (captions().empty()) {
            packer_.reset();
        }
        const bool wants_split = settings_.on_cpu || settings_.readback;
        if (!std::exchange(wanted_split_, wants_split) && wants_split) {
            host_.note("on_cpu and readback do nothing with layout=packed");
        }
        t_ = t;

        // At the start of a leg the goals don't matter, so all can be drawn while those are packed.
        const PackedEnd& goals = t > 0 || goals_.filling.is_done() ? goals_ : starts_;
        return {
            .source = "scenes/morph/packed.glsl",
            .bindings = {gpu::read("Starts", starts_.batches), gpu::read("Goals", goals.batches)},
            .uniforms = {{"neighbours", neighbours()}},
            .slots = std::min(starts_.filling.filled(), goals.filling.filled()),
            .neighbours = neighbours()};
    }

    [[nodiscard]] std::vector<host::Caption> captions() const override {
        return (goals_.filling.is_done() ? starts_ : goals_).filling.captions();
    }

    host::BufferView dump() override {
        using gpu::write;
        unpacked_.reset();
        host_.require_room(settings_.count, 0, (3 * sizeof(vec3)) + (2 * sizeof(u8vec4)));
        auto& [positions, starts, goals] = unpacked_.emplace(host_, settings_.count);
        host_.dispatch(host_.kernel("scenes/morph/unpack.comp"), goals_.filling.filled(),
                       {gpu::read("Starts", starts_.batches), gpu::read("Goals", goals_.batches),
                        write(positions), write("StartPoints", starts.points),
                        write("StartLooks", starts.looks), write("GoalPoints", goals.points),
                        write("GoalLooks", goals.looks)},
                       {{"t", t_}, {"neighbours", neighbours()}});
        return unpacked_->view();
    }

private:
    [[nodiscard]] PackedEnd make_end(const char* name) const {
        return {host_.batches<PointBatch>(name, settings_.count),
                {"Packing particles", settings_.count, PointPacker::segment_points}};
    }

    /// Longer runs take fewer atomics, but thousands must be left to keep a GPU busy.
    [[nodiscard]] std::size_t neighbours() const {
        const auto asked_for = static_cast<std::size_t>(settings_.run_batches);
        const std::size_t wanted =
            asked_for > 0 ? asked_for : gpu::batches_for(settings_.count) / 16'384;
        return gpu::batch_items * std::clamp<std::size_t>(std::bit_floor(wanted), 1, 32);
    }

    void fill(host::Frame& frame, PackedEnd& end, const Stop& stop) {
        if (std::exchange(end.stop, &stop) != &stop) {
            end.filling.start_again();
        }
        end.filling.advance(frame, [&](gpu::Items items) {
            const auto pass = frame.pass("shapes");
            PointPacker& packer = packer_ ? *packer_ : packer_.emplace(host_.device());
            stop.place(host_, items, {gpu::write(packer.loose_points(items.end - items.first))},
                       {"PACKED"});
            // A shape's particles come in an order that makes it unravel well, so most of it is
            // kept.
            const std::size_t span =
                std::bit_floor(std::max<std::size_t>(settings_.count / 64, 4096));
            packer.pack(end.batches, items.first,
                        stop.is_cloud() ? PointPacker::segment_points : span);
        });
    }

    host::Host& host_;
    const Settings& settings_;
    PackedEnd starts_;
    PackedEnd goals_;
    std::optional<PointPacker> packer_;
    std::optional<Columns> unpacked_;
    double t_ = 0;
    bool wanted_split_ = false;
};

}  // namespace

std::unique_ptr<Layout> make_packed(host::Host& host, const Settings& settings) {
    const std::size_t sorted_together =
        std::min<std::size_t>(settings.count, PointPacker::segment_points);
    host.require_room(settings.count, 0,
                      divide_rounding_up(2 * sizeof(PointBatch), gpu::batch_items),
                      sorted_together * PointPacker::work_bytes_each);
    return std::make_unique<Packed>(host, settings);
}

}  // namespace myriad::morph
