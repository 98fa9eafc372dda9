// The commands `lab list`, `lab start` and `lab check`. Only `lab check` needs a GPU.
#include "app/commands/commands.hpp"
#include "app/commands/new_files.hpp"
#include "app/output/json.hpp"
#include "app/output/verdict_text.hpp"
#include "app/window/headless.hpp"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <random>

namespace myriad::app {
namespace {

/// Checks an answer with a time limit. Only ending the process can stop a shader that loops for
/// ever, so a watchdog thread waits for the check. If time runs out first, the watchdog prints the
/// verdict and ends the process.
lab::Verdict check_in_time(gpu::Device& device, const lab::Submission& submission,
                           const CheckRun& run, int seconds) {
    std::future<void> watchdog;
    std::promise<void> finished;  // is destroyed before `watchdog`, which wakes that thread
    watchdog = std::async(std::launch::async, [&run, seconds, done = finished.get_future()] {
        if (done.wait_for(std::chrono::seconds{seconds}) == std::future_status::timeout) {
            print_verdict(run,
                          {.result = lab::Result::timeout,
                           .message = fmt::format("the shader hadn't finished after {} s", seconds),
                           .hint = lab::endless_loop_hint});
            std::_Exit(std::fflush(stdout) == 0 ? CheckFailed::status : 1);
        }
    });
    return lab::check(device, submission, run.seed);
}

}  // namespace

void lab_list_command(const Options& options) {
    Json json = Json::array();
    Table table;
    for (const lab::Lab& lab : lab::labs()) {
        json.push_back({{"name", lab.name}, {"summary", lab.summary}});
        table.push_back({lab.name, lab.summary});
    }
    if (options.json) {
        fmt::print("{}", json_text(json));
    } else {
        print_table(table);
    }
}

void lab_start_command(const Options& options) {
    const lab::Lab lab = lab::find_lab(options.lab);
    hand_out(options, lab::starting_files(lab, options.solved),
             {{"myriad {}",
               fmt::format("shows your {} at work, and under Lesson, the task", lab.answer_file())},
              {"myriad lab check {}", "checks it"}});
}

void lab_check_command(const Options& options) {
    constexpr int usual_seconds = 20;
    const lab::Submission submission = lab::read_submission(options.target);
    Headless headless{options};
    const int seed =
        options.seed.value_or(static_cast<int>(std::random_device{}() % 1'000'000'000));
    const CheckRun run{.lab = submission.lab.name,
                       .seed = static_cast<std::uint32_t>(seed),
                       .renderer = headless.device().driver().renderer,
                       .json = options.json};
    const lab::Verdict verdict = check_in_time(headless.device(), submission, run,
                                               options.timeout_s.value_or(usual_seconds));
    print_verdict(run, verdict);
    if (verdict.result != lab::Result::passed) {
        throw CheckFailed{};
    }
}

}  // namespace myriad::app
