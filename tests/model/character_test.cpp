#include "model/animation/character.hpp"
#include "model/gltf_fixture.hpp"

namespace myriad::model {
namespace {

class Characters : public Gltf {
protected:
    /// A foot that is planted for a second and swings forward in the next, beside a body that
    /// `gains` so much along x in all. The foot's keys are relative to that body.
    Character stepper(float gains) {
        set("/nodes",
            R"([{"children": [1, 2]}, {"mesh": 0}, {"mesh": 0, "translation": [0, 3, 0]}])");
        const std::size_t times = accessor(packed<float>({0, 1, 1.5F, 2}), 5126, "SCALAR", 4);
        const std::size_t body =
            accessor(packed<float>({0, 0, 0, gains / 2, 0, 0, 0.75F * gains, 0, 0, gains, 0, 0}),
                     5126, "VEC3", 4);
        const std::size_t foot =
            accessor(packed<float>({1, 0, 0, -1, 0, 0, 0, 1, 0, 1, 0, 0}), 5126, "VEC3", 4);
        root["animations"][0] = {
            {"samplers",
             {{{"input", times}, {"output", body}}, {{"input", times}, {"output", foot}}}},
            {"channels",
             {{{"sampler", 0}, {"target", {{"node", 0}, {"path", "translation"}}}},
              {{"sampler", 1}, {"target", {{"node", 1}, {"path", "translation"}}}}}}};
        return character_of(model(), "a.glb", {.fit = false});
    }
};

TEST_F(Characters, AWalkOnTheSpotOrWithRootMotionIsTurnedToFaceZAndGetsItsSpeed) {
    for (const float gains : {0.0F, 4.0F}) {
        const Character character = stepper(gains);
        EXPECT_NEAR(character.clips.at(0).velocity.x, 0, 1e-3);
        EXPECT_NEAR(character.clips.at(0).velocity.y, 2, 1e-3);
        EXPECT_NEAR(character.ground, -2, 1e-4);
        std::vector<vec4> first(character.pose_width());
        std::vector<vec4> last(character.pose_width());
        character.pose(0, first);
        character.pose(static_cast<float>(character.clips[0].frames), last);
        EXPECT_LT(glm::distance(character.position(4, first), character.position(4, last)), 1e-3F);
    }
}

TEST_F(Characters, TheWalkSaysWhereForwardAndTheGroundAreWhateverOtherClipsDo) {
    static_cast<void>(stepper(0));
    Json walk = root["animations"][0];
    Json dodge = walk;
    walk["name"] = "Walk";
    dodge["name"] = "Dodge";  // faster, backwards and lower
    dodge["samplers"][1]["output"] =
        accessor(packed<float>({-5, -3, 0, 5, -3, 0, 0, 1, 0, -5, -3, 0}), 5126, "VEC3", 4);
    root["animations"] = {dodge, walk};
    const Character character = character_of(model(), "a.glb", {.fit = false});
    EXPECT_EQ(character.gaits.run, 1);
    EXPECT_NEAR(character.clips.at(1).velocity.y, 2, 1e-3);
    EXPECT_NEAR(character.clips.at(0).velocity.y, -10, 1e-2);
    EXPECT_NEAR(character.ground, -2, 1e-4);
}

TEST_F(Characters, APartThatAClipScalesToNothingStaysFinite) {
    set("/nodes", R"([{"mesh": 0, "children": [1]}, {"mesh": 0, "translation": [0, 3, 0]}])");
    root["animations"][0] = {
        {"samplers",
         {{{"input", accessor(packed<float>({0, 1}), 5126, "SCALAR", 2)},
           {"output", accessor(packed<float>({0, 0, 0, 2, 2, 2}), 5126, "VEC3", 2)}}}},
        {"channels", {{{"sampler", 0}, {"target", {{"node", 0}, {"path", "scale"}}}}}}};
    const Character character = character_of(model(), "a.glb", {.fit = false});
    std::vector<vec4> posed(character.pose_width());
    character.pose(45, posed);
    EXPECT_NEAR(glm::distance(character.position(0, posed), character.position(5, posed)), 1.5 * 4,
                1e-3);
}

}  // namespace
}  // namespace myriad::model
