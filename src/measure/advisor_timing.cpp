// The advisor's second part times the techniques in interleaved rounds at rising instance counts,
// until each is over the frame budget.
#include "core/text.hpp"
#include "measure/advisor.hpp"

#include <algorithm>

namespace myriad::measure {
namespace {

constexpr int contest_rounds = 3;
constexpr BurstLength contest_turn{2, 60, 12};

/// The fraction of the time allowed that this part may use. The rest is for the follow-up.
constexpr double climbing_share = 0.7;

/// The advisor draws no frame that it expects to take longer than this, because drivers reset a GPU
/// after about two seconds.
constexpr double longest_frame_ms = 1000;

bool is_climbing(const Curve& curve) {
    return curve.stopped.empty();
}

double growth_to(const Curve& curve, std::uint64_t count) {
    return static_cast<double>(count) / static_cast<double>(curve.points.back().count);
}

/// Predicts how long one round of all the remaining techniques will take at `count`.
double round_ms(const Workload& workload, std::uint64_t count, double empty_ms) {
    constexpr double frames_in_a_turn = 5;
    double total = 0;
    for (const Curve& curve : workload.curves) {
        if (is_climbing(curve) && !curve.points.empty()) {
            const Point& last = curve.points.back();
            total += predicted_ms(last.set_up_ms + (frames_in_a_turn * last.timing.ms),
                                  (frames_in_a_turn + 1) * empty_ms, growth_to(curve, count));
        }
    }
    return total;
}

void stop_all(Workload& workload, const std::string& reason) {
    for (Curve& curve : workload.curves) {
        if (is_climbing(curve)) {
            curve.stopped = reason;
        }
    }
}

}  // namespace

Steps Advisor::time_rising_counts() {
    const Params::Entry& top = params_->at("count");
    const std::vector<std::uint64_t> counts =
        counts_to_time(top.chosen ? static_cast<std::uint64_t>(std::get<std::int64_t>(*top.chosen))
                                  : static_cast<std::uint64_t>(top.spec.range.max),
                       findings_.triangles);
    for (std::size_t rung = 0; rung < counts.size(); ++rung) {
        const std::uint64_t count = counts[rung];
        // The workloads alternate at each count, so that neither uses up all the time.
        for (Workload& workload : findings_.workloads) {
            stop_slow_techniques(workload, count);
            if (std::ranges::none_of(workload.curves, is_climbing)) {
                continue;
            }
            if (rung > 0 &&
                !has_time(climbing_share, round_ms(workload, count, findings_.empty_ms))) {
                findings_.out_of_time = true;
                stop_all(workload, "time ran out");
                continue;
            }
            activity_ = fmt::format("Timing {}, {}", format_count(count), workload.name);
            co_yield time_at_count(workload, count);
        }
        reach(0.1 + (0.5 * static_cast<double>(rung + 1) / static_cast<double>(counts.size())));
    }
    for (Workload& workload : findings_.workloads) {
        stop_all(workload, "no higher count was tried");
    }
}

/// Stops the techniques that are over the budget, or would take too long at the next count.
void Advisor::stop_slow_techniques(Workload& workload, std::uint64_t next_count) const {
    const std::vector<Standing> so_far = standings(workload.curves);
    // Raise a budget that even an empty frame misses, or every technique would stop at once.
    const double ceiling_ms = std::max(findings_.budget_ms, 4 * findings_.empty_ms);
    for (Curve& curve : workload.curves) {
        if (!is_climbing(curve) || curve.points.empty()) {
            continue;
        }
        const Point& last = curve.points.back();
        // A technique that ties with the fastest is judged by the fastest's time, so that both stop
        // together. Otherwise noise would pick the winner.
        const double ms = so_far.back().leads(curve.technique) ? so_far.back().ms : last.timing.ms;
        const double expected_ms = predicted_ms(std::max(last.set_up_ms, last.timing.ms),
                                                findings_.empty_ms, growth_to(curve, next_count));
        if (ms > ceiling_ms) {
            curve.stopped = "over the budget";
        } else if (expected_ms > longest_frame_ms) {
            curve.stopped = fmt::format("a first frame of {} could take {:.1f} s",
                                        format_count(next_count), expected_ms / 1000);
        }
    }
}

Steps Advisor::time_at_count(Workload& workload, std::uint64_t count) {
    std::vector<Entry> entries;
    for (Curve& curve : workload.curves) {
        if (is_climbing(curve)) {
            entries.push_back({&curve, {.what = case_of(workload, curve, count)}});
        }
    }
    double best_ms = std::numeric_limits<double>::infinity();
    for (int round = 0; round < contest_rounds; ++round) {
        const bool in_time = has_time(climbing_share);
        for (std::size_t turn = 0; turn < entries.size(); ++turn) {
            Entry& entry = entries[whose_turn(round, turn, entries.size())];
            const double& ms = entry.measurement.summary.median_ms;
            const bool beaten = ms > 1.5 * std::max(best_ms, findings_.budget_ms);
            if (round > 0 && (beaten || !in_time)) {
                entry.measurement.cut_short = true;
            } else if (entry.failure.empty()) {
                co_yield take_turn(entry, contest_turn);
                best_ms = entry.failure.empty() ? std::min(best_ms, ms) : best_ms;
            }
        }
    }
    for (const Entry& entry : entries) {
        entry.curve->stopped = entry.failure;
        add_point(entry, count, true);
    }
}

Steps Advisor::take_turn(Entry& entry, BurstLength length) {
    Measurement& measurement = entry.measurement;
    entry.failure = attempt([&] {
        const gpu::ProgramCache& programs = runner_.stage().device().programs();
        const std::size_t compiled = programs.size();
        const bool switched = runner_.switch_to(measurement.what);
        double ms = runner_.isolated_frame();
        if (programs.size() > compiled) {
            // Compiling happens only once, so it must not pass for a cost that grows with the
            // count.
            runner_.load(measurement.what);
            ms = runner_.isolated_frame();
        }
        if (switched || measurement.rounds == 0) {
            measurement.set_up_ms = std::min(measurement.set_up_ms, ms);
        }
    });
    if (entry.failure.empty()) {
        co_yield Pause{};
        entry.failure = attempt([&] { runner_.record(measurement, runner_.sample(length)); });
        ++measurement.rounds;
    }
}

void Advisor::add_point(const Entry& entry, std::uint64_t count, bool contested) {
    if (!entry.failure.empty()) {
        return;
    }
    const host::Summary& summary = entry.measurement.summary;
    std::vector<Point>& points = entry.curve->points;
    points.insert(std::ranges::upper_bound(points, count, {}, &Point::count),
                  {.count = count,
                   .timing = {summary.median_ms, summary.spread_ms},
                   .contested = contested,
                   .set_up_ms = entry.measurement.set_up_ms,
                   .upload_bytes = summary.counters.upload_bytes,
                   .gpu_bytes = summary.counters.gpu_bytes});
    findings_.runs.push_back(entry.measurement.run());
    findings_.runs.back()["contested"] = contested;
}

}  // namespace myriad::measure
