#include "report/advice_verdict.hpp"
#include "report/comparison.hpp"
#include "report/markup.hpp"
#include "report/results_csv.hpp"
#include "support/support.hpp"

namespace myriad::report {
namespace {

using test::mentions;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* old_bench = MYRIAD_TEST_DATA "/results-format-1.json";
constexpr const char* old_advice = MYRIAD_TEST_DATA "/advice-format-1.json";
constexpr const char* awkward_name = "=<script>alert(\"x\")</script>&'\n\xff";

Json saved(const char* file) {
    return Json::parse(io::read_text(file));
}

TEST(Markup, TextStaysText) {
    EXPECT_EQ(escaped("<a href=\"x\">&'é\n\xff"), "&lt;a href=&quot;x&quot;&gt;&amp;&#39;é \uFFFD");
}

TEST(Markup, NoNameBecomesMarkupAnywhereOnAPage) {
    const std::string name = awkward_name;
    const Document document{
        .title = name,
        .facts = {{name, name}},
        .warnings = {name},
        .verdicts = {{name, name, {name}}},
        .sections = {{name,
                      name,
                      {Table{{name}, {name}}, LineChart{name, {{name, {{1, 2}, {10, 3}}}}},
                       BarChart{.title = name, .bars = {{name, 1}}}}}}};
    const std::vector<Picture> pictures{{name, io::Image{{4, 4}}}};
    const std::string page = html_page(document, pictures);
    EXPECT_THAT(page, mentions("&lt;script&gt;", "<svg", "data:image/jpeg;base64,/9j/"));
    for (const char* const forbidden : {"<script", "(\"x", "\xff", "http:", "https:"}) {
        EXPECT_THAT(page, Not(HasSubstr(forbidden)));
    }
}

TEST(Csv, OldColumnsKeepTheirPlaces) {
    const std::string csv = results_csv(saved(old_advice));
    EXPECT_THAT(csv, testing::StartsWith("name,scene,renderer,width,height,frames,median_ms,p99_ms,"
                                         "draw_calls,"));
    EXPECT_THAT(csv, HasSubstr(",spread_ms,rounds,cut_short,interrupted\n"));
}

TEST(Charts, ALogAxisHasRoundEndsAndEvenDecades) {
    const LogAxis axis{{0.13, 0, 80}};
    EXPECT_DOUBLE_EQ(axis.share(0.1), 0);
    EXPECT_DOUBLE_EQ(axis.share(1), 1.0 / 3);
    EXPECT_DOUBLE_EQ(axis.share(100), 1);
    EXPECT_THAT(LogAxis({1, 3e4}).ticks(), ElementsAre(1, 10, 100, 1000, 10'000));
    EXPECT_THAT(LogAxis({5}).ticks(), ElementsAre(5, 10));
    EXPECT_THAT(LogAxis({}).ticks(), ElementsAre(1, 2, 5, 10));
}

TEST(Charts, ALongLabelIsCutBetweenItsLetters) {
    std::string label = "mesh=";
    for (int i = 0; i < 30; ++i) {
        label += "雪";
    }
    for (const char* const ending :
         {".obj", ".gltf", ".glb 2"}) {  // a cut at each byte of a letter
        EXPECT_THAT(chart_markup(BarChart{.bars = {{label + ending, 1}}}), HasSubstr(">…雪"));
    }
}

TEST(Advice, TheVerdictSaysWhatTheFiguresDo) {
    const Json advice = saved(old_advice);
    Json workload = advice["workloads"][0];
    workload["counts"].back().update(
        {{"winner", "merged"}, {"leaders", {"merged"}}, {"ms", 0.001}});
    workload["crossovers"] = Json::parse(R"([{"from": "a", "to": "b", "count": 2500}])");
    workload["techniques"][0]["within_budget"] = {
        {"count", 9'000'000}, {"ms", 16}, {"upload_bytes", 2048}, {"gpu_bytes", 3U << 20U}};
    workload["techniques"][0]["over_budget"] = nullptr;
    const Verdict verdict = verdict_of(advice, workload);
    EXPECT_EQ(verdict.headline, "Use merged");
    EXPECT_THAT(verdict.sentences, testing::Contains(mentions("At least 9,000,000", "draw-each",
                                                              "2.0 KiB", "3.0 MiB")));
    EXPECT_THAT(verdict.sentences, testing::Contains(HasSubstr("b overtakes a near 2,500")));
}

TEST(Advice, TheVerdictGoesByACountWithinTheBudgetAndNamesWhoseLimitItGives) {
    Json advice = saved(old_advice);
    advice["budget_ms"] = 10;
    Json workload = advice["workloads"][0];
    workload["counts"] =
        Json::parse(R"([{"count": 100, "winner": "draw-each", "leaders": ["draw-each"], "ms": 8},
                                         {"count": 1000, "winner": "merged", "leaders": ["merged"], "ms": 70}])");
    workload["techniques"][0]["limit"]["by"] = "overhead";
    const Verdict verdict = verdict_of(advice, workload);
    EXPECT_EQ(verdict.headline, "Use draw-each");
    EXPECT_THAT(verdict.sentences.at(0), testing::StartsWith("At 100,"));
    EXPECT_THAT(verdict.sentences,
                testing::Contains(HasSubstr("Overhead is the limit of draw-each")));
}

TEST(Advice, OnASceneTheVerdictSaysWhatToSetWhatEachSavesAndWhatChanges) {
    Json advice = saved(MYRIAD_TEST_DATA "/scene-advice-format-1.json");
    advice.update(Json::parse(R"({"budget_ms": 10, "picture_change": 0.031,
        "given": {"ms": null, "failure": "a frame takes over 1 s", "settings": {"lod": "off", "shadows": "on"}},
        "advised": {"ms": 12, "settings": {"lod": "on", "shadows": "on"}},
        "choices": [{"name": "lod", "given": "off", "advised": "on", "races": [{"picture_change": 0.02,
                        "a": {"value": "on", "ms": 12, "spread": 0}, "b": {"value": "off", "ms": 42, "spread": 0}}]},
                    {"name": "shadows", "given": "on", "advised": "on", "races": [{"picture_change": 0.25,
                        "a": {"value": "off", "ms": 7, "spread": 0}, "b": {"value": "on", "ms": 12, "spread": 0}}]}]})"));
    const Verdict verdict = scene_advice_document(advice).verdicts.at(0);
    EXPECT_EQ(verdict.headline, "Set lod=on");
    EXPECT_THAT(verdict.sentences,
                ElementsAre(mentions("12.0 ms", "over the budget", "3.1%", "over 1 s"),
                            mentions("lod=on saves 30.0 ms", "2.0%"),
                            mentions("shadows=off saves 5.00 ms", "25.0%"),
                            HasSubstr("--set lod=on")));
}

class Comparing : public testing::Test {
protected:
    [[nodiscard]] SavedResults loaded(const Json& json) const {
        return load_results(scratch.write("r.json", json.dump()));
    }

    [[nodiscard]] std::string refusal_of(std::string_view text) const {
        return test::refusal(
            [&] { static_cast<void>(load_results(scratch.write("bad.json", text))); });
    }

    /// A sweep of the saved run, with a count and a time for each case.
    static Json swept(const std::string& title, const std::vector<std::pair<int, double>>& cases) {
        Json results = saved(old_bench);
        Json run = results["runs"][0];
        results["runs"].clear();
        for (const auto& [count, ms] : cases) {
            run["name"] = title + " count=" + std::to_string(count);
            run["params"]["count"] = count;
            run["frame_ms"]["median"] = ms;
            results["runs"].push_back(run);
        }
        return results;
    }

    test::Scratch scratch;
};

TEST_F(Comparing, WarnsWhenTheMachineItselfDiffered) {
    const auto warnings = [&](double cpu_ms, double gpu_ms) {
        Json a = saved(old_bench);
        Json b = a;
        a["calibration"] = {{"cpu_ms", 1}, {"gpu_ms", 2}};
        b["calibration"] = {{"cpu_ms", cpu_ms}, {"gpu_ms", gpu_ms}};
        return comparison_document(compare(loaded(a), loaded(b))).warnings;
    };
    EXPECT_THAT(warnings(1.05, 1.9), testing::IsEmpty());
    EXPECT_THAT(warnings(2.03, 2), ElementsAre(mentions("machine itself", "2.03")));
    EXPECT_THAT(warnings(1, 1), ElementsAre(mentions("machine itself", "0.50")));
}

TEST_F(Comparing, TheGateForgivesWhatIsWithinTheNoise) {
    const auto too_slow = [&](double spread) {
        Json b = swept("x", {{1, 13}});
        b["runs"][0]["frame_ms"]["spread"] = spread;
        return compare(loaded(swept("x", {{1, 10}})), loaded(b), 1.1)["too_slow"].size();
    };
    EXPECT_EQ(too_slow(0.1), 1);
    EXPECT_EQ(too_slow(5), 0);
}

TEST_F(Comparing, RunsMatchByTheirSweptValuesAndDifferencesAreListed) {
    Json b = swept("renamed", {{30, 1}, {20, 2.02}, {10, 4}});
    b["renderer"] = "another GPU";
    for (Json& run : b["runs"]) {
        run["params"]["mesh"] = "cube";
    }
    const Json found = compare(loaded(swept("first", {{10, 1}, {20, 2}, {5, 1}})), loaded(b));
    ASSERT_EQ(found["matches"].size(), 2);
    EXPECT_EQ(found["matches"][0]["ratio"], 4);
    EXPECT_EQ(found["matches"][0]["faster"], "a");
    EXPECT_EQ(found["matches"][1]["faster"], nullptr);
    EXPECT_EQ(found["only_in_a"], Json::array({"first count=5"}));
    EXPECT_EQ(found["only_in_b"], Json::array({"renamed count=30"}));
    EXPECT_EQ(found["differences"], Json::parse(R"json([
        {"what": "renderer", "a": "llvmpipe (LLVM 15.0.6, 256 bits)", "b": "another GPU"},
        {"what": "mesh", "a": "dart", "b": "cube"}])json"));
    EXPECT_EQ(comparison_document(found).verdicts[0].headline,
              "A is 2.01 times as fast, by the geometric mean");
}

TEST_F(Comparing, AStatsFileIsOneRun) {
    Json stats = saved(old_bench)["runs"][0];
    stats.erase("name");
    EXPECT_EQ(compare(load_results(old_bench), loaded(stats))["matches"].size(), 1);
}

TEST_F(Comparing, SavedAdviceMatchesItselfAndNothingElse) {
    const SavedResults advice = load_results(old_advice);
    const Json same = compare(advice, advice);
    EXPECT_EQ(same["matches"].size(), advice.runs.size());
    EXPECT_EQ(same["differences"].size(), 0);
    EXPECT_EQ(same["conclusions"][0]["what"], "draw-each");
    EXPECT_EQ(comparison_document(same).verdicts[0].headline, "Too close to call");
    EXPECT_EQ(comparison_document(compare(advice, load_results(old_bench))).verdicts[0].headline,
              "No runs match");
}

TEST_F(Comparing, WrongFilesAreRefusedByNameAndCause) {
    const std::string whole = io::read_text(old_bench);
    EXPECT_THAT(refusal_of(whole.substr(0, whole.size() / 2)), mentions("bad.json", "cut off"));
    EXPECT_THAT(refusal_of(""), mentions("bad.json", "empty"));
    EXPECT_THAT(refusal_of("\nname,scene\n"), mentions("bad.json, line 2", "not JSON"));
    EXPECT_THAT(refusal_of("[1, 2]"), mentions("bad.json", "no runs"));
    EXPECT_THAT(refusal_of(R"({"format": 2})"), mentions("bad.json", "format 2", "update"));
    EXPECT_THAT(refusal_of(R"({"runs": 5})"), mentions("bad.json", "runs is not a list"));
    EXPECT_THAT(refusal_of(std::string(100'000, '[')), mentions("bad.json", "nested"));
    Json wrong = saved(old_bench);
    wrong["runs"][0]["frame_ms"]["median"] = "fast";
    EXPECT_THAT(refusal_of(wrong.dump()), mentions("runs[0].frame_ms.median is not a time"));
}

}  // namespace
}  // namespace myriad::report
