#pragma once

#include "model/gltf_fixture.hpp"

namespace myriad::test {

/// A triangle that follows six joints, one of which turns, and whose top a morph target moves far.
class RiggedTriangle : public model::Gltf {
public:
    std::string file() {
        const auto floats = [&](std::initializer_list<float> values, const char* type, int count) {
            return accessor(model::packed(values), 5126, type, count);
        };
        set("/nodes/0", R"({"mesh": 0, "skin": 0})");
        set("/materials", R"([{"doubleSided": true}])");
        for (int joint = 1; joint <= 6; ++joint) {
            root["nodes"].push_back({{"translation", {0, 0.1, 0}}});
            root["nodes"].back()["children"] =
                joint < 6 ? model::Json::array({joint + 1}) : model::Json::array();
            root["skins"][0]["joints"].push_back(joint);
        }
        attribute("JOINTS_0",
                  accessor(model::packed<std::uint8_t>({0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3}), 5121,
                           "VEC4", 3));
        attribute("JOINTS_1",
                  accessor(model::packed<std::uint8_t>({4, 5, 0, 0, 4, 5, 0, 0, 4, 5, 0, 0}), 5121,
                           "VEC4", 3));
        attribute("WEIGHTS_0",
                  floats({1, 0, 0, 0, 0.1F, 0.1F, 0.2F, 0.2F, 0.3F, 0.1F, 0.1F, 0.1F}, "VEC4", 3));
        attribute("WEIGHTS_1", floats({0, 0, 0, 0, 0.2F, 0.2F, 0, 0, 0.1F, 0.3F, 0, 0}, "VEC4", 3));
        primitive()["material"] = 0;
        primitive()["targets"] = {{{"POSITION", floats({0, 0, 0, 0, 0, 0, 0, 3, 0}, "VEC3", 3)}}};
        const std::size_t times = floats({0, 1, 2}, "SCALAR", 3);
        root["animations"][0] = {
            {"samplers",
             {{{"input", times},
               {"output", floats({0, 0, 0, 1, 0, 0, 0.2F, 0.98F, 0, 0, 0, 1}, "VEC4", 3)}},
              {{"input", times}, {"output", floats({0.7F, 1, 0.7F}, "SCALAR", 3)}}}},
            {"channels",
             {{{"sampler", 0}, {"target", {{"node", 3}, {"path", "rotation"}}}},
              {{"sampler", 1}, {"target", {{"node", 0}, {"path", "weights"}}}}}}};
        return glb();
    }

private:
    void TestBody() override {}
};

}  // namespace myriad::test
