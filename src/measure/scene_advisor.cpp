// It starts with every saving switched on, and races one change at a time against the best so far.
// Coming from the fast side, it never has to sit through more than one slow choice in a frame.
#include "measure/scene_advisor.hpp"

#include "core/lists.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "measure/picture_agreement.hpp"
#include "measure/verdict.hpp"

#include <map>

namespace myriad::measure {
namespace {

/// A value for each parameter that is raced.
using Choices = std::map<std::string, std::string>;

struct Lever {
    std::string name;
    std::vector<std::string> values;
    std::string lean;  // the value that is expected to be fastest; empty if there is no telling
};

/// What a user can choose without changing what the scene is. The likeliest to matter come first.
std::vector<Lever> levers_of(const host::SceneInfo& scene, const Params& params) {
    std::vector<Lever> levers{{"raster", {}, "auto"},
                              {"skinning", {}, "baked"},
                              {"impostors", {}, "on"},
                              {"lod", {}, "on"},
                              {"occlusion", {}, "on"},
                              {"frustum", {}, "on"},
                              {"shadows"}};
    if (scene.contest) {
        levers.insert(levers.begin(), {scene.contest->contestant});
    }
    for (Lever& lever : levers) {
        const Params::Entry* const entry = params.find(lever.name);
        if (entry != nullptr && entry->spec.type == ParamType::toggle) {
            lever.values = {"on", "off"};
        } else if (entry != nullptr && entry->spec.type == ParamType::choice) {
            lever.values = entry->spec.choices;
        }
    }
    std::erase_if(levers, [](const Lever& lever) { return lever.values.empty(); });
    return levers;
}

/// A scene moves on while it is timed, so a small lead may only be that of another moment.
bool is_worth_a_change(Timing to, Timing from) {
    return clearly_faster(to, from) && to.ms < 0.95 * from.ms;
}

struct Side {
    Choices choices;
    Measurement measurement;
    std::string failure;

    [[nodiscard]] Timing timing() const {
        return {measurement.summary.median_ms, measurement.summary.spread_ms};
    }
};

/// Two sets of choices, timed in turns.
struct Race {
    std::array<Side, 2> sides;
    std::optional<double> picture_change;
};

class SceneAdvisor {
public:
    SceneAdvisor(gpu::Device& device, const AdviceRequest& asked, const SceneAdviceOptions& options)
        : asked_{asked}, options_{options}, runner_{device, std::make_shared<host::ModelCache>()},
          size_{asked.size.value_or(device.driver().software
                                        ? ivec2{320, 180}
                                        : asked.target.size.value_or(ivec2{1280, 720}))},
          limit_ms_{device.driver().software ? 8000.0 : 1000.0} {
        runner_.stage().watchdog().limit_ms = limit_ms_;
        const std::unique_ptr<host::SceneParams> params = asked.target.make_params();
        levers_ = levers_of(*asked.target.scene, *params);
        for (const Lever& lever : levers_) {
            given_[lever.name] = to_text(params->at(lever.name).value());
            best_[lever.name] =
                std::ranges::count(lever.values, lever.lean) > 0 ? lever.lean : given_[lever.name];
        }
    }

    SceneAdvice run() {
        look();
        Json choices = Json::array();
        for (const Lever& lever : levers_) {
            const bool in_time = watch_.seconds() < asked_.seconds;
            out_of_time_ = out_of_time_ || !in_time;
            if (in_time && !stopped()) {
                options_.on_progress("Racing " + lever.name, choices.size(), levers_.size() + 1);
                choices.push_back(decide(lever));
            }
        }
        options_.on_progress("Timing the scene as it is", levers_.size(), levers_.size() + 1);
        Race whole = race(best_, stopped() ? best_ : given_);
        // Each change may have won by luck, so together they have to win once more.
        if (auto& [advised, given] = whole.sides;
            given.choices == given_ && given.failure.empty() &&
            (!advised.failure.empty() || !is_worth_a_change(advised.timing(), given.timing()))) {
            advised = given;
            best_ = given_;
            whole.picture_change = 0;
            for (Json& choice : choices) {
                choice["advised"] = choice["given"];
            }
        }
        if (!whole.sides[0].failure.empty()) {
            throw MachineError{"{} can't be timed here: {}", asked_.target.title,
                               whole.sides[0].failure};
        }
        return {report(choices, whole), std::move(pictures_)};
    }

private:
    [[nodiscard]] bool stopped() const { return options_.stop && options_.stop(); }

    [[nodiscard]] Case case_of(const Choices& choices, std::vector<Setting> settings = {}) const {
        std::string name = asked_.target.title;
        for (const auto& [key, value] : choices) {
            settings.push_back({key, value});
            name += fmt::format(" {}={}", key, value);
        }
        return {name, asked_.target.with(settings), {.size = size_}};
    }

    /// Returns why the device couldn't do it, or an empty string.
    std::string attempt(const std::function<void()>& work) {
        std::string failure;
        // A frame that was slow while it compiled shaders gets a second chance.
        for (std::size_t programs = 0;
             std::exchange(programs, program_count()) != program_count();) {
            try {
                work();
                return {};
            } catch (const host::FrameTooSlow&) {
                failure = fmt::format("a frame takes over {:g} s", limit_ms_ / 1000);
            } catch (const Error& error) {
                failure = error.what();
            }
            runner_.stage().unload();
        }
        return failure;
    }

    [[nodiscard]] std::size_t program_count() {
        return runner_.stage().device().programs().size() + 1;
    }

    void look() {
        options_.on_progress("Loading " + asked_.target.title, 0, 1);
        runner_.load(case_of(best_));  // a fault in the user's files is an error of its own
        options_.on_notes(runner_.stage().host().take_notes());
        const std::string failure = attempt([&] {
            runner_.switch_to(case_of(best_));
            runner_.isolated_frame();
            runner_.sample({2, 100, 200});
            pictures_.push_back({asked_.target.title, runner_.stage().renderer().read_picture()});
        });
        if (!failure.empty()) {
            throw MachineError{
                "{} can't be timed here, even with every saving on: {}; lower its count or --size",
                asked_.target.title, failure};
        }
        options_.on_notes(runner_.stage().host().take_notes());
    }

    /// Time stands still, and no frame is blended with earlier ones.
    io::Image picture_of(const Choices& choices) {
        Case what = case_of(choices, {{"look.antialiasing", "off"}});
        what.request.steps = 0;
        runner_.switch_to(what);
        runner_.isolated_frame();
        return runner_.stage().renderer().read_picture();
    }

    void take_turn(Side& side) {
        side.failure = attempt([&] {
            runner_.switch_to(side.measurement.what);
            runner_.isolated_frame();
            runner_.record(side.measurement, runner_.sample({4, 60, 80}));
            ++side.measurement.rounds;
        });
    }

    Race race(const Choices& a, const Choices& b) {
        Race result{{{{a, {.what = case_of(a)}}, {b, {.what = case_of(b)}}}}};
        auto& [first, second] = result.sides;
        for (int round = 0; round < 3; ++round) {
            take_turn(result.sides.at(whose_turn(round, 0, 2)));
            take_turn(result.sides.at(whose_turn(round, 1, 2)));
            const auto [fast, slow] = std::minmax({first.timing().ms, second.timing().ms});
            if (!first.failure.empty() || !second.failure.empty() || stopped() ||
                slow > 2 * std::max(fast, asked_.budget_ms) || watch_.seconds() > asked_.seconds) {
                first.measurement.cut_short = second.measurement.cut_short = round < 2;
                break;
            }
        }
        if (first.failure.empty() && second.failure.empty()) {
            attempt([&] {
                // Both pictures are of a scene that has just started, so both are at the same time.
                runner_.stage().unload();
                const io::Image before = picture_of(a);
                result.picture_change = visible_change(before, picture_of(b));
            });
        }
        for (const Side& side : result.sides) {
            if (side.failure.empty() && side.measurement.timed.frames() > 0) {
                runs_[side.measurement.what.name] = side.measurement.run();
            }
        }
        return result;
    }

    [[nodiscard]] Choices with(const Lever& lever, const std::string& value) const {
        Choices choices = best_;
        choices[lever.name] = value;
        return choices;
    }

    static Json side_json(const Side& side) {
        const bool timed = side.failure.empty();
        return {{"ms", timed ? Json(side.timing().ms) : Json{}},
                {"spread", timed ? Json(side.timing().spread) : Json{}},
                {"failure", side.failure}};
    }

    /// A change has to be clearly faster than what the user has. Shadows are theirs to give up, so
    /// those are only priced. The user's own value races last, against the best of the others.
    Json decide(const Lever& lever) {
        const std::string given = given_.at(lever.name);
        std::vector<std::string> rivals = lever.values;
        std::erase(rivals, given);
        std::string best = best_.at(lever.name) == given && !rivals.empty() ? rivals.front()
                                                                            : best_.at(lever.name);
        std::erase(rivals, best);
        Json races = Json::array();
        for (const std::string& rival : joined(rivals, {given})) {
            const Race result = race(with(lever, best), with(lever, rival));
            const auto& [holder, challenger] = result.sides;
            Json entry{
                {"a", side_json(holder)},
                {"b", side_json(challenger)},
                {"picture_change", result.picture_change ? Json(*result.picture_change) : Json{}}};
            entry["a"]["value"] = best;
            entry["b"]["value"] = rival;
            races.push_back(std::move(entry));
            const bool wins = rival == given
                                  ? !is_worth_a_change(holder.timing(), challenger.timing())
                                  : clearly_faster(challenger.timing(), holder.timing());
            best = !holder.failure.empty() || (challenger.failure.empty() && wins) ? rival : best;
        }
        best_[lever.name] = lever.name == "shadows" ? given : best;
        return {{"name", lever.name},
                {"given", given},
                {"advised", best_[lever.name]},
                {"races", races}};
    }

    Json report(const Json& choices, const Race& whole) {
        Json json = results_json(runner_.stage().device().driver());
        json.erase("runs");  // it is added again last, because it is long
        Json advised = side_json(whole.sides[0]);
        Json given = side_json(whole.sides[1].choices == given_ ? whole.sides[1]
                                                                : Side{.failure = "interrupted"});
        advised["settings"] = best_;
        given["settings"] = given_;
        const gpu::Counters& counters = whole.sides[0].measurement.summary.counters;
        json.update(
            {{"interrupted", stopped()},
             {"target", asked_.target.title},
             {"scene", asked_.target.scene->name},
             {"instances", counters.instances},
             {"size", {size_.x, size_.y}},
             {"budget_ms", asked_.budget_ms},
             {"seconds", watch_.seconds()},
             {"out_of_time", out_of_time_},
             {"given", given},
             {"advised", advised},
             {"picture_change", whole.picture_change ? Json(*whole.picture_change) : Json{}},
             {"choices", choices},
             {"runs", Json::array()}});
        for (const auto& [name, entry] : runs_) {
            json["runs"].push_back(entry);
        }
        return json;
    }

    const AdviceRequest& asked_;
    const SceneAdviceOptions& options_;
    BenchRunner runner_;
    ivec2 size_;
    double limit_ms_;  // a frame that takes longer is abandoned
    Stopwatch watch_;
    std::vector<Lever> levers_;
    Choices given_;
    Choices best_;
    bool out_of_time_ = false;
    std::map<std::string, Json> runs_;
    std::vector<Picture> pictures_;
};

}  // namespace

SceneAdvice advise_on_scene(gpu::Device& device, const AdviceRequest& asked,
                            const SceneAdviceOptions& options) {
    return SceneAdvisor{device, asked, options}.run();
}

}  // namespace myriad::measure
