#pragma once

#include "custom/resolve.hpp"
#include "support/gpu_fixture.hpp"

namespace myriad::test {

/// A scene in TOML that a test writes into its scratch folder.
class WrittenScene : public MinimumGpuTest {
protected:
    void write(const std::string& file, std::string_view text) {
        static_cast<void>(scratch.write(file, text));
    }

    /// Writes a kernel that runs `body` for each item.
    void kernel(const std::string& file, std::string_view declarations, std::string_view body) {
        write(file, fmt::format("#version 450 core\n#include "
                                "\"lib/kernel.glsl\"\nlayout(local_size_x = 256) in;\n{}\n"
                                "void main() {{ if (!past_the_end()) {{ {} }} }}\n",
                                declarations, body));
    }

    /// Declares storage blocks of uints, whose arrays have their names with a _ after them.
    static std::string uints(std::initializer_list<const char*> names) {
        std::string blocks;
        for (const char* const name : names) {
            blocks += fmt::format("layout(std430) buffer {0} {{ uint {0}_[]; }};\n", name);
        }
        return blocks;
    }

    /// The camera looks down the z axis from 10, and sees from -10 to 10 there, against black.
    void open(const std::string& toml, const std::vector<Setting>& settings = {}) {
        write("scene.toml",
              "format = 1\ncamera = { eye = [0, 0, 10], target = [0, 0, 0], fov = 90 }\n"
              "look.background = \"#000000\"\n" +
                  toml);
        stage.load(custom::resolve(scratch.folder().string())
                       .with({{"shadows", false}, {"post", false}})
                       .with(settings));
    }

    [[nodiscard]] std::vector<float> first_column(const std::string& buffer) const {
        std::vector<float> column;
        for (const std::vector<float>& row : dump(buffer)) {
            column.push_back(row[0]);
        }
        return column;
    }
};

}  // namespace myriad::test
