#include "lab/check.hpp"

#include "custom/std430.hpp"
#include "gpu/reset.hpp"
#include "lab/test_run.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace myriad::lab {
namespace {

/// The largest difference between two results that agree. It is far more than a float's rounding
/// error at the labs' magnitudes, in any order of operations, and less than 1, so integers must be
/// exact. A NaN agrees with nothing.
constexpr double tolerance = 1e-3;

bool agree(const Numbers& a, const Numbers& b) {
    return std::ranges::equal(a, b,
                              [](double x, double y) { return std::abs(x - y) <= tolerance; });
}

/// Returns the fraction of the student's results that this mistake would have produced, among the
/// samples for which the mistake has a result.
double share_explained(const Mistake& mistake, const std::vector<Sample>& samples) {
    double defined = 0;
    double explained = 0;
    for (const Sample& sample : samples) {
        const Numbers result = mistake.result(sample.inputs);
        defined += result.empty() ? 0 : 1;
        explained += agree(result, sample.got) ? 1 : 0;
    }
    return explained / std::max(defined, 1.0);
}

std::string hint_for(const Lab& lab, const std::vector<Sample>& samples, const Sample& wrong) {
    std::string hint = lab.advice;
    // A mistake must explain over 98% of the results. The other 2% allows for rounding.
    double best = 0.98;
    for (const Mistake& mistake : lab.mistakes) {
        if (agree(mistake.result(wrong.inputs), wrong.got)) {
            if (const double share = share_explained(mistake, samples); share > best) {
                best = share;
                hint = mistake.hint;
            }
        }
    }
    return hint;
}

Values by_field(const Block& block, const Numbers& numbers) {
    Values values;
    auto next = numbers.begin();
    for (const gpu::Field& field : custom::std430_layout(block.fields).fields) {
        const auto first = next;
        std::advance(next, field.type.rows * field.type.width);
        values.all.push_back({field.name, {first, next}});
    }
    return values;
}

WrongElement describe_element(const Lab& lab, const Sample& sample) {
    WrongElement element{.index = sample.index,
                         .count = sample.count,
                         .inputs = sample.inputs,
                         .expected = by_field(lab.output, lab.solution(sample.inputs)),
                         .got = sample.unwritten ? Values{} : by_field(lab.output, sample.got)};
    element.inputs.all.resize(lab.input.fields.size());
    if (lab.uniforms_used) {
        std::ranges::copy(lab.uniforms_used(sample.inputs).all,
                          std::back_inserter(element.inputs.all));
    }
    return element;
}

Verdict judge_samples(const Lab& lab, const std::vector<Sample>& samples) {
    const auto is_wrong = [&](const Sample& sample) {
        return !agree(lab.solution(sample.inputs), sample.got);
    };
    const auto first = std::ranges::find_if(samples, is_wrong);
    if (first == samples.end()) {
        return {.message = fmt::format("all {} results are right", samples.size()),
                .checked = samples.size()};
    }
    Verdict verdict{.checked = samples.size(),
                    .wrong = static_cast<std::size_t>(std::ranges::count_if(samples, is_wrong)),
                    .first_wrong = describe_element(lab, *first)};
    verdict.message = fmt::format("{} of {} results are wrong", verdict.wrong, verdict.checked);
    if (first->unwritten) {
        verdict.result = Result::unwritten;
        verdict.hint = "Some or all of this element was never written. Invocation i writes every "
                       "field of element i, for each i below count, and i is "
                       "gl_GlobalInvocationID.x.";
    } else if (!std::ranges::all_of(first->got, [](double x) { return std::isfinite(x); })) {
        verdict.result = Result::not_finite;
        verdict.hint = "A result is NaN or infinite. With these inputs, look for a division by 0, "
                       "normalize() of a zero vector, or sqrt(), pow() or acos() out of range.";
    } else {
        verdict.result = Result::wrong_value;
        verdict.hint = hint_for(lab, samples, *first);
    }
    return verdict;
}

Verdict judge(gpu::Device& device, const gpu::Program& program, const Lab& lab,
              std::uint32_t seed) {
    Random random{seed, 0};
    // An odd count leaves the last work group partly empty. The other counts test whole work
    // groups, and a single element.
    const std::array<std::size_t, 3> counts{301 + (2 * (random.bits() % 100)), 256, 1};
    std::vector<Sample> samples;
    std::string stray;
    for (const std::size_t count : counts) {
        TestRun run = run_test(device, program, lab, count, random);
        std::ranges::move(run.samples, std::back_inserter(samples));
        if (run.stray_write && stray.empty()) {
            stray = fmt::format("with count = {}, element {} of {} was written", count,
                                *run.stray_write, lab.output.name);
        }
    }
    Verdict verdict = judge_samples(lab, samples);
    if (verdict.result == Result::passed && !stray.empty()) {
        verdict.result = Result::out_of_range;
        verdict.message = stray;
        verdict.hint = "Work groups come whole, so the last one has invocations to spare. They "
                       "must return when i >= count. A buffer may be longer than count.";
    }
    return verdict;
}

Verdict does_not_compile(const Lab& lab, const Error& error) {
    const std::string message = error.what();
    const bool is_in_caller = !lab.caller.empty() && message.starts_with(lab.caller);
    return {.result = Result::compile_error,
            .message = message,
            .hint = is_in_caller ? "The check can't call your function. Keep its name, parameters "
                                   "and type as the starter has them, and close every brace."
                                 : "Only the first error is shown, and its cause may be on the "
                                   "line before. Keep the starter's declarations as they are."};
}

}  // namespace

std::string_view name_of(Result result) {
    constexpr std::array names{"passed",       "wrong_value",   "not_finite", "unwritten",
                               "out_of_range", "compile_error", "timeout"};
    return names.at(static_cast<std::size_t>(result));
}

Verdict check(gpu::Device& device, const Submission& submission, std::uint32_t seed) {
    const auto& [lab, answer] = submission;
    gpu::ProgramSource source{{answer.string()}};
    if (!lab.caller.empty()) {
        source = {.files = {lab.caller}, .substitutes = {{"lab/answer.glsl", answer.string()}}};
    }
    // Compile directly: the device's program cache would keep an earlier version of the answer.
    std::optional<gpu::Program> program;
    gpu::LoopBudget& budget = device.programs().limit_loops();
    budget.cover(device.programs().path().locate(answer.string()));
    budget.reset();
    try {
        program.emplace(device.programs().path(), source, device.driver(), &budget);
    } catch (const Error& error) {
        // Nothing compiles in a lost OpenGL context, and the answer isn't to blame for that.
        gpu::require_context();
        return does_not_compile(lab, error);
    }
    try {
        Verdict verdict = judge(device, *program, lab, seed);
        if (const std::optional<gpu::LoopBudget::Stop> stop = budget.stop()) {
            return {.result = Result::timeout, .message = stop->message, .hint = endless_loop_hint};
        }
        return verdict;
    } catch (const gpu::ProgramError& error) {
        return does_not_compile(lab, error);
    }
}

}  // namespace myriad::lab
