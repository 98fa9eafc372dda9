#include "app/commands/new_files.hpp"

#include "app/output/json.hpp"
#include "core/child_process.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace myriad::app {
namespace {

/// The folder's name as a TARGET. A scene or a command of that name would win over it.
std::string target_for(const std::string& folder) {
    const std::string name = lower_case(split(folder, ':').front());
    const bool is_scene = std::ranges::count(host::scene_names(), name) > 0 &&
                          !host::find_scene(name).yields_to_folders;
    if (is_scene || std::ranges::count(command_names(), folder) > 0) {
        print_notes({fmt::format("{0} also names a built-in {1}, which wins; call yours ./{0}",
                                 folder, is_scene ? "scene" : "command")});
        return "./" + folder;
    }
    return folder.starts_with('-') ? "./" + folder : folder;
}

void report(const Options& options, const custom::Files& files, const std::string& target,
            const Table& next_steps) {
    std::vector<std::string> names;
    for (const auto& [name, contents] : files) {
        names.push_back(name.generic_string());
    }
    if (options.json) {
        fmt::print("{}", json_text({{"target", target}, {"files", names}}));
        return;
    }
    fmt::print("Wrote into {}: {}\n\n", options.target, join(names, ", "));
    print_table(next_steps, "  ");
}

}  // namespace

void hand_out(const Options& options, const custom::Files& files, Table next_steps) {
    custom::write_new_files(options.target, files);
    const std::string target = target_for(options.target);
    for (std::vector<std::string>& step : next_steps) {
        step.front() = fmt::format(fmt::runtime(step.front()), platform::shell_word(target));
    }
    report(options, files, target, next_steps);
}

void hand_out(const Options& options, const custom::Files& files, const std::string& target,
              const Table& next_steps) {
    custom::write_new_files(options.target, files);
    report(options, files, target, next_steps);
}

}  // namespace myriad::app
