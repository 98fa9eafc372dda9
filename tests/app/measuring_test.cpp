// `bench`, `advise` and `compare` as a script sees them.
#include "app/commands_fixture.hpp"

#include <set>

namespace myriad::test {
namespace {

using Measuring = Commands;

/// Every key at any depth, with the places in lists left out.
std::set<std::string> keys_in(const json& value, const std::string& path = "") {
    std::set<std::string> keys{path};
    if (value.is_structured()) {
        for (const auto& item : value.items()) {
            keys.merge(keys_in(item.value(), value.is_array() ? path : path + '/' + item.key()));
        }
    }
    return keys;
}

TEST_F(Measuring, ACaseThatCannotRunIsListedAndDoesNotCostTheOthers) {
    const Outcome outcome =
        shell("myriad bench techniques --limits minimum --size 16x16 --frames 1 "
              "--set count=5 --set post=off --set material=unlit "
              "--sweep technique=storage,attributes --json --out r.html");
    EXPECT_EQ(outcome.status, 1);
    const json results = json::parse(outcome.out);
    EXPECT_THAT(names_in(results["runs"]), testing::ElementsAre("techniques technique=attributes"));
    EXPECT_THAT(results["skipped"][0]["reason"].get<std::string>(), mentions("STORAGE_BLOCKS"));
    EXPECT_THAT(io::read_text(scratch / "r.html"), mentions("technique=storage", "<svg", "<img",
                                                            results["driver"].get<std::string>()));
}

TEST_F(Measuring, CtrlCKeepsWhatWasMeasured) {
    // The second list's extra column makes a note, by when the first has had its turn.
    const Outcome outcome = shell(
        "printf 'x,y,z\\n0,0,0\\n' >a.csv; printf 'x,y,z,extra\\n0,0,0,0\\n' >b.csv; : >log; "
        "(until grep -q extra log; do sleep 0.05; done; kill -INT $$) & "
        "exec myriad bench transforms --size 16x16 --set shadows=off --set post=off --out r.json "
        "--sweep seed=$(seq -s, 100) --sweep instances=a.csv,b.csv 2>log");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, mentions("Interrupted", "cut short"));
    const json results = json::parse(io::read_text(scratch / "r.json"));
    EXPECT_EQ(results["interrupted"], true);
    EXPECT_GT(results["runs"].at(0)["frame_ms"]["median"], 0);
    EXPECT_EQ(results["runs"].size() + results["skipped"].size(), 200);
}

TEST_F(Measuring, AdviseChecksPicturesThenTimesEveryTechniqueStillAndMoving) {
    static_cast<void>(scratch.write("=<b>.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"
                                                "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"));
    const json advice =
        json_from("myriad advise '=<b>.obj' --size 64x36 --set count=2 --budget 900 "
                  "--set material=unlit --limits minimum --json "
                  "--out a.json --out a.csv --out a.html");
    EXPECT_EQ(advice["pictures"]["agree"], true);
    EXPECT_EQ(advice["triangles"], 4);
    EXPECT_THAT(names_in(advice["skipped"]), testing::IsSupersetOf({"storage", "pulled"}));
    ASSERT_THAT(names_in(advice["workloads"]), testing::ElementsAre("still", "moving"));
    for (const json& workload : advice["workloads"]) {
        const json& attributes = workload["techniques"][4];
        EXPECT_EQ(attributes["name"], "attributes");
        EXPECT_EQ(attributes["within_budget"]["count"], 2);
        EXPECT_EQ(attributes["within_budget"]["upload_bytes"], workload["moving"] == 1 ? 96 : 0);
    }
    EXPECT_EQ(advice["runs"].size(), advice["pictures"]["agreement"].size() * 2 * 2);
    EXPECT_THAT(io::read_text(scratch / "a.csv"), mentions(",'=<b>.obj,"));
    EXPECT_THAT(io::read_text(scratch / "a.html"), mentions("=&lt;b&gt;.obj", "<img", "<svg"));

    // What depends on the timings or the device may be missing.
    std::set<std::string> saved =
        keys_in(json::parse(io::read_text(MYRIAD_TEST_DATA "/advice-format-1.json")));
    std::erase_if(saved, [](const std::string& key) {
        return testing::Value(key, testing::ContainsRegex("(crossovers|over_budget|agreement)/"));
    });
    EXPECT_THAT(keys_in(advice), testing::IsSupersetOf(saved));
}

TEST_F(Measuring, CompareNeedsNoGpuAndReadsFormat1) {
    const Outcome outcome =
        shell("cp " MYRIAD_TEST_DATA "/results-format-1.json a.json; "
              "sed 's/0.30201/0.60402/' a.json >b.json; "
              "__EGL_VENDOR_LIBRARY_FILENAMES=none myriad compare a.json b.json --out c.html");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, mentions("0.302", "0.604", "A is 2.00 times as fast"));
    EXPECT_THAT(io::read_text(scratch / "c.html"), mentions("<svg", "Mesa 22.3.6"));
    EXPECT_EQ(json_from("myriad compare b.json a.json --json")["matches"][0]["faster"], "b");
    EXPECT_THAT(failure("myriad compare a.json b.json --out ./b.json"), mentions("an input"));
}

TEST_F(Measuring, AdviseRacesTheSwitchesOfAListFromItsOwnCamera) {
    // All but one of the spheres are behind the camera, so frustum culling saves nearly everything.
    std::string rows = "x,y,z,mesh\n0,0,0,sphere\n";
    for (int i = 0; i < 3000; ++i) {
        rows += fmt::format("{},0,50,sphere\n", i % 50);
    }
    static_cast<void>(scratch.write("list.csv", rows));
    const json advice = json_from(
        "myriad advise list.csv --size 64x36 --set camera.eye=0,0,3 --set camera.target=0,0,0 "
        "--set shadows=off --set post=off --json --out a.json --out a.html --out a.csv");
    EXPECT_EQ(advice["instances"], 3001);
    EXPECT_EQ(advice["given"]["settings"]["frustum"], "off");
    EXPECT_EQ(advice["advised"]["settings"]["shadows"], "off");
    EXPECT_THAT(names_in(advice["choices"]), testing::Contains("raster"));
    EXPECT_LT(advice["picture_change"], 0.2);
    EXPECT_GT(advice["calibration"]["gpu_ms"], 0);
    EXPECT_THAT(io::read_text(scratch / "a.html"), mentions("list.csv", "budget", "<img"));
    EXPECT_THAT(keys_in(advice), testing::IsSupersetOf(keys_in(json::parse(io::read_text(
                                     MYRIAD_TEST_DATA "/scene-advice-format-1.json")))));
    EXPECT_EQ(shell("myriad compare a.json " MYRIAD_TEST_DATA "/scene-advice-format-1.json").status,
              0);
}

TEST_F(Measuring, CompareIsAGate) {
    ASSERT_EQ(shell("cp " MYRIAD_TEST_DATA
                    "/results-format-1.json a.json; sed 's/0.30201/0.60402/' a.json >b.json; "
                    "sed 's/\"scene\": \"/&other/' a.json >c.json")
                  .status,
              0);
    const Outcome slower = shell("myriad compare a.json b.json --fail-above 1.5");
    EXPECT_EQ(slower.status, 3);
    EXPECT_THAT(slower.out, mentions("Failed", "1.5 times"));
    EXPECT_EQ(shell("myriad compare a.json b.json --fail-above 2").status, 0);
    EXPECT_EQ(shell("myriad compare b.json a.json --fail-above 1").status, 0);
    EXPECT_THAT(failure("myriad compare a.json c.json --fail-above 2"), mentions("no runs"));
    EXPECT_THAT(failure("myriad compare a.json b.json --fail-above 0"), mentions("--fail-above"));
}

TEST_F(Measuring, AWrongCallIsRefusedBeforeAnyWork) {
    const auto refused = [&](const std::string& call) {
        return failure("__EGL_VENDOR_LIBRARY_FILENAMES=none myriad " + call);
    };
    static_cast<void>(scratch.write("list.csv", "x,y,z\n0,0,0\n"));
    EXPECT_THAT(refused("advise"), mentions("TARGET"));
    EXPECT_THAT(refused("advise cub"), mentions("did you mean 'cube'"));
    EXPECT_THAT(refused("advise gone.glb"), mentions("gone.glb"));
    EXPECT_THAT(refused("advise list.csv --placement"), mentions("--placement", "model"));
    EXPECT_THAT(refused("advise meadow:endles"), mentions("endless"));
    EXPECT_THAT(refused("advise meadow --set blade=1"), mentions("blades"));
    EXPECT_THAT(refused("advise cube --budget 0"), mentions("--budget"));
    EXPECT_THAT(refused("advise cube --set technique=merged"), mentions("myriad bench"));
    EXPECT_THAT(refused("advise cube --out a.txt"), mentions(".html"));
    EXPECT_THAT(refused("advise cube --out missing/a.html"), mentions("missing/a.html"));
    EXPECT_THAT(refused("bench list.csv --out list.csv"), mentions("an input"));
    EXPECT_THAT(refused("bench morph --out a.json --out a.json"), mentions("another output"));
    EXPECT_THAT(refused("compare list.csv"), mentions("B.json"));
    EXPECT_THAT(refused("compare gone.json list.csv"), mentions("gone.json"));
}

}  // namespace
}  // namespace myriad::test
