// One function for each command. They throw on failure, and main() turns that into an exit status.
#pragma once

#include "app/options.hpp"

namespace myriad::app {

void list_command(const Options& options);
void describe_command(const Options& options);
void info_command(const Options& options);
void inspect_command(const Options& options);
void render_command(const Options& options);
void bench_command(const Options& options);
void advise_command(const Options& options);
void compare_command(const Options& options);
void new_command(const Options& options);
void window_command(const Options& options);

}  // namespace myriad::app
