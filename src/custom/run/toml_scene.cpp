#include "custom/run/toml_scene.hpp"

#include "core/lists.hpp"
#include "custom/run/drawing.hpp"
#include "custom/run/readout.hpp"
#include "custom/run/steps.hpp"

#include <algorithm>

namespace myriad::custom {
namespace {

class TomlScene final : public host::Scene {
public:
    TomlScene(host::Host& host, const TomlParams& params,
              std::shared_ptr<const Definition> definition)
        : definition_{std::move(definition)}, params_{params},
          resources_{host, params, *definition_}, steps_{resources_} {
        host.look() = definition_->look;
        for (const DrawDefinition& draw : definition_->draws) {
            drawings_.push_back(make_drawing(resources_, params, draw));
        }
        for (const PassDefinition& pass : definition_->passes) {
            passes_.emplace_back(resources_, host.kernel(pass.shader, resources_.defines()),
                                 joined(pass.pass.reads, pass.pass.writes));
        }
        for (const ReadoutDefinition& readout : definition_->readouts) {
            readouts_.emplace_back(resources_, readout);
        }
        set_up_if_stale();
    }

    void step(host::Step& step) override {
        set_up_if_stale();
        // Kernels that know nothing of time would run too fast on a fast display.
        const bool knows_time = steps_.use(When::step, "dt") || steps_.use(When::step, "time");
        Values& values = resources_.values;
        values.now = {step.time(), step.dt(), values.now.steps};
        resources_.play_sequences();
        for (int left = knows_time ? 1 : step.ticks(); left > 0; --left) {
            ++values.now.steps;
            steps_.run(When::step, &step);
            if (steps_.use(When::step, "pointer") || steps_.use(When::step, "keys")) {
                values.forget_presses();
            }
        }
    }

    void draw(host::Frame& frame) override {
        set_up_if_stale();
        steps_.run(When::frame, &frame);
        if (params_.culling) {
            frame.cull(params_.culling->get());
        }
        for (std::size_t i = 0; i < drawings_.size(); ++i) {
            if (resources_.values.hold(definition_->draws[i].only)) {
                drawings_[i]->record(frame);
            }
        }
        add_passes(frame);
        std::ranges::for_each(readouts_, &Readout::poll);
        if (!steps_.use(When::step, "pointer") && !steps_.use(When::step, "keys")) {
            resources_.values.forget_presses();
        }
    }

    void changed(std::string_view parameter) override {
        stale_ = stale_ || steps_.use(When::once, std::string{parameter});
    }

    void input(const host::Input& input) override { resources_.values.take(input); }

    [[nodiscard]] bool takes_left_button() const override { return definition_->takes_left_button; }

    [[nodiscard]] std::vector<host::Readout> readouts() const override {
        std::vector<host::Readout> lines(readouts_.size());
        std::ranges::transform(readouts_, lines.begin(), &Readout::line);
        return lines;
    }

    [[nodiscard]] std::vector<io::Path> watched_files() const override {
        std::vector<io::Path> files;
        for (const BufferDefinition& buffer : definition_->buffers) {
            if (buffer.from) {
                files.emplace_back(resources_.values.text(buffer.from->file));
            }
        }
        return files;
    }

    [[nodiscard]] bool sets_uniform(std::string_view name) const override {
        return name == "repetition" ||
               std::ranges::count(resources_.values.uniform_names(), name) > 0;
    }

    [[nodiscard]] host::BufferView buffer(std::string_view name) const override {
        return {{{&*std::ranges::find(resources_.buffers(), name, &gpu::Array::name)}}};
    }

private:
    void set_up_if_stale() {
        resources_.values.refresh();
        if (stale_ || steps_.set_up_has_changed()) {
            stale_ = true;  // stays true if a kernel throws, so that set-up is tried again
            resources_.reset();
            steps_.run(When::once);
            stale_ = false;
        }
    }

    void add_passes(host::Frame& frame) {
        for (const ImageDefinition& image : definition_->images) {
            if (image.size.empty()) {
                frame.add_target({.name = image.name,
                                  .format = image.format,
                                  .sampling = image.format == gpu::Format::r32ui
                                                  ? gpu::Sampling::exact
                                                  : gpu::Sampling::clamped,
                                  .history = image.history});
            }
        }
        for (std::size_t i = 0; i < passes_.size(); ++i) {
            const PassDefinition& wanted = definition_->passes[i];
            if (resources_.values.hold(wanted.only)) {
                const std::vector<gpu::Binding> bindings =
                    resources_.bindings(wanted.reads, wanted.writes);
                passes_[i].check(bindings);
                render::Pass pass = wanted.pass;
                pass.uniforms = resources_.values.uniforms();
                pass.run = [&kernel = passes_[i].get(), bindings](render::PassContext& context) {
                    context.dispatch(kernel, {}, bindings);
                };
                frame.add_pass(std::move(pass));
            }
        }
    }

    std::shared_ptr<const Definition> definition_;
    const TomlParams& params_;
    Resources resources_;
    Steps steps_;
    std::vector<std::unique_ptr<Drawing>> drawings_;
    std::vector<CheckedProgram> passes_;
    std::deque<Readout> readouts_;
    bool stale_ = true;
};

}  // namespace

std::unique_ptr<host::Scene> make_toml_scene(host::Host& host, const TomlParams& params,
                                             std::shared_ptr<const Definition> definition) {
    return std::make_unique<TomlScene>(host, params, std::move(definition));
}

}  // namespace myriad::custom
