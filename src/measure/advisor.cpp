#include "measure/advisor.hpp"

#include "core/error.hpp"

#include <new>

namespace myriad::measure {
namespace {

std::vector<Workload> workloads_for(const Params::Entry& moving) {
    std::vector<Workload> workloads{{"still", 0}, {"moving", 1}};
    if (moving.chosen) {
        const double share = std::get<double>(*moving.chosen);
        std::erase_if(workloads,
                      [&](const Workload& workload) { return workload.moving != share; });
        if (workloads.empty()) {
            workloads.push_back({fmt::format("{:g}% moving", 100 * share), share});
        }
    }
    return workloads;
}

}  // namespace

Advisor::Advisor(gpu::Device& device, std::shared_ptr<host::ModelCache> models, AdviceRequest asked)
    : asked_{std::move(asked)}, params_{asked_.target.make_params()},
      software_{device.driver().software}, runner_{device, std::move(models)}, steps_{advise()} {
    findings_.mesh = to_text(params_->at("mesh").value());
    // A software driver gets a small picture, or it would spend the whole frame budget on the sky.
    findings_.size = asked_.size.value_or(software_ ? ivec2{192, 108} : ivec2{1280, 720});
    findings_.budget_ms = asked_.budget_ms;
    findings_.workloads = workloads_for(params_->at("moving"));
}

Steps Advisor::advise() {
    co_yield look_at_mesh();
    co_yield compare_pictures();
    co_yield time_rising_counts();
    co_yield follow_up();
}

bool Advisor::advance() {
    try {
        if (steps_ && !steps_->advance()) {
            finish();
        }
    } catch (...) {
        interrupt();
        throw;
    }
    return !done();
}

void Advisor::interrupt() {
    if (!done()) {
        findings_.interrupted = true;
        finish();
    }
}

void Advisor::finish() {
    steps_.reset();
    runner_.stage().unload();
    findings_.seconds = watch_.seconds();
    progress_ = 1;
}

Case Advisor::case_of(const std::vector<Setting>& settings) const {
    return {.target = asked_.target.with(settings), .request = {.size = findings_.size}};
}

Case Advisor::case_of(const Workload& workload, const Curve& curve, std::uint64_t count) const {
    const std::string& contestant = asked_.contest().contestant;
    Case what = case_of({{"moving", workload.moving},
                         {"count", static_cast<std::int64_t>(count)},
                         {contestant, curve.technique}});
    what.name = fmt::format("moving={} count={} {}={}", workload.moving, count, contestant,
                            curve.technique);
    return what;
}

std::vector<Setting> Advisor::shrink_settings(bool simplified) const {
    constexpr double speck = 0.01;  // an instance's width in pixels
    std::vector<Setting> settings{{asked_.contest().size, speck}};
    if (simplified) {
        settings.push_back({"mesh", std::string{"triangle"}});
    }
    return settings;
}

std::string Advisor::attempt(const std::function<void()>& work) {
    std::string failure;
    try {
        work();
        return failure;
    } catch (const Error& error) {  // includes the InputError of a shader that this driver refuses
        failure = error.what();
    } catch (const std::bad_alloc&) {
        failure = "ran out of memory";
    }
    runner_.stage().unload();
    return failure;
}

bool Advisor::has_time(double share, double more_ms) const {
    return watch_.ms() + more_ms < share * asked_.seconds * 1000;
}

}  // namespace myriad::measure
