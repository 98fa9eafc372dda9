#include "app/commands/commands.hpp"
#include "app/output/console.hpp"
#include "app/output/json.hpp"
#include "app/window/headless.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"

namespace myriad::app {
namespace {

/// Lists the features that this driver can't run, each with the reason.
Table unavailable(const gpu::Driver& driver) {
    Table missing;
    if (!driver.timers_trusted) {
        missing.push_back({"GPU times of passes",
                           driver.software ? "a software driver's timers miss most of its work"
                                           : "the driver has no timestamps"});
    }
    if (driver.limits.vertex_storage_blocks == 0) {
        missing.push_back(
            {"storage buffers in vertex shaders", "GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS is 0"});
    }
    for (const gpu::Extension& extension : driver.extensions) {
        if (!extension.present) {
            missing.push_back({extension.gives, driver.minimum
                                                    ? "--limits minimum has no extensions"
                                                    : "the driver lacks " + extension.name});
        }
    }
    for (const host::SceneInfo& scene : host::scenes()) {
        if (scene.unavailable != nullptr) {
            for (const auto& [parameter, choice, reason] : scene.unavailable(driver)) {
                missing.push_back(
                    {fmt::format("{}: {}={}", scene.name, parameter, choice), reason});
            }
        }
    }
    return missing;
}

Json info_json(const gpu::Driver& driver) {
    Json json{{"renderer", driver.renderer},
              {"vendor", driver.vendor},
              {"version", driver.version},
              {"glsl_version", driver.glsl_version},
              {"software", driver.software},
              {"minimum_limits", driver.minimum},
              {"free_memory", driver.free_memory ? Json(*driver.free_memory) : Json{}},
              {"devices", headless_devices()},
              {"how_to_choose", platform::how_to_choose_gpu()}};
    for (const gpu::LimitName& limit : gpu::limit_names()) {
        json["limits"][std::string{limit.key}] = driver.limits.*limit.member;
    }
    for (const gpu::Extension& extension : driver.extensions) {
        json["extensions"][extension.name] = extension.present;
    }
    json["unavailable"] = Json::array();
    for (const std::vector<std::string>& missing : unavailable(driver)) {
        json["unavailable"].push_back({{"name", missing[0]}, {"reason", missing[1]}});
    }
    return json;
}

void print_section(std::string_view title, const Table& rows) {
    if (!rows.empty()) {
        fmt::print("\n{}\n", title);
        print_table(rows, "  ");
    }
}

void print_info(const gpu::Driver& driver) {
    print_table(
        {{"GPU", driver.renderer +
                     (driver.software ? ": a software driver, so expect it to be slow" : "")},
         {"Vendor", driver.vendor},
         {"OpenGL", driver.version},
         {"Free memory",
          driver.free_memory ? format_bytes(*driver.free_memory) : "the driver doesn't say"}});
    Table devices;
    for (const std::string& name : headless_devices()) {
        devices.push_back({fmt::format("--device {}", devices.size()), name});
    }
    Table limits;
    for (const gpu::LimitName& limit : gpu::limit_names()) {
        limits.push_back({std::string{limit.gl_name}, format_count(driver.limits.*limit.member),
                          format_count(gpu::Limits{}.*limit.member)});
    }
    Table extensions;
    for (const gpu::Extension& extension : driver.extensions) {
        extensions.push_back({extension.name, extension.present ? "yes" : "no", extension.gives});
    }
    print_section("Devices", devices);
    fmt::print("  {}\n", platform::how_to_choose_gpu());
    print_section("Limits: here, and what OpenGL 4.5 guarantees", limits);
    print_section("Extensions (no scene needs one)", extensions);
    print_section("Unavailable", unavailable(driver));
}

}  // namespace

void info_command(const Options& options) {
    Headless headless{options};
    if (options.json) {
        fmt::print("{}", json_text(info_json(headless.device().driver())));
    } else {
        print_info(headless.device().driver());
    }
}

}  // namespace myriad::app
