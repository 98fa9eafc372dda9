#include "app/bench_report.hpp"

#include "app/console.hpp"
#include "core/text.hpp"
#include "io/csv.hpp"

namespace myriad::app {
namespace {

std::string ms(const Json& value) {
    return value.is_null() ? "-" : fmt::format("{:.3f}", value.get<double>());
}

Table runs_table(const Json& runs) {
    Table table{{"run", "median ms", "p99 ms", "draws", "triangles", "upload", "GPU memory"}};
    for (const Json& run : runs) {
        const Json& counters = run["counters"];
        table.push_back({run["name"], ms(run["frame_ms"]["median"]), ms(run["frame_ms"]["p99"]),
                         format_count(counters["draw_calls"]), format_count(counters["triangles"]),
                         format_bytes(counters["upload_bytes"]),
                         format_bytes(counters["gpu_bytes"])});
    }
    return table;
}

Table passes_table(const Json& run) {
    Table table{{"pass", "CPU ms", "GPU ms"}};
    for (const Json& pass : run["passes"]) {
        table.push_back({pass["name"], ms(pass["cpu_ms"]), ms(pass["gpu_ms"])});
    }
    return table;
}

Table headline_table(const Json& headlines) {
    Table table{{"workload", "ms", "GB/s", "of ceiling", "ceiling ms", "", "baseline ms", ""}};
    for (const Json& line : headlines) {
        table.push_back({line["name"], ms(line["ms"]),
                         line.contains("gb_per_s")
                             ? fmt::format("{:.1f}", line["gb_per_s"].get<double>())
                             : "-",
                         fmt::format("{:.0f}%", 100 * line["share_of_ceiling"].get<double>()),
                         ms(line["ceiling"]["ms"]), line["ceiling"]["name"],
                         ms(line["baseline"]["ms"]), line["baseline"]["name"]});
    }
    return table;
}

std::string cell_of(const Json& value) {
    if (value.is_array()) {
        std::vector<std::string> parts;
        std::ranges::transform(value, std::back_inserter(parts),
                               [](const Json& part) { return part.dump(); });
        return join(parts, ",");
    }
    if (value.is_boolean()) {
        return to_text(value.get<bool>());
    }
    if (value.is_string()) {
        return value.get<std::string>();
    }
    return value.is_null() ? "" : value.dump();
}

/// One level of names: a parameter or a counter under its own, a time under "median_ms" or
/// "draw.gpu_ms".
Json flatten(const Json& run) {
    Json flat{{"name", run["name"]},
              {"scene", run["scene"]},
              {"renderer", run["renderer"]},
              {"width", run["size"][0]},
              {"height", run["size"][1]},
              {"frames", run["frames"]},
              {"median_ms", run["frame_ms"]["median"]},
              {"p99_ms", run["frame_ms"]["p99"]}};
    flat.update(run["counters"]);
    flat["gl_errors"] = run["gl_errors"];
    for (const auto& [name, value] : run["params"].items()) {
        flat[flat.contains(name) ? "params." + name : name] = value;
    }
    for (const Json& pass : run["passes"]) {
        for (const char* const time : {"cpu_ms", "gpu_ms"}) {
            flat[fmt::format("{}.{}", pass["name"].get<std::string>(), time)] = pass[time];
        }
    }
    return flat;
}

}  // namespace

void print_results(const Json& results) {
    fmt::print("{}, OpenGL {}\n\n", results["renderer"].get<std::string>(),
               results["driver"].get<std::string>());
    if (results.contains("headlines")) {
        print_table(headline_table(results["headlines"]));
        return;
    }
    print_table(runs_table(results["runs"]));
    if (results["runs"].size() == 1) {
        fmt::print("\n");
        print_table(passes_table(results["runs"].front()));
    }
}

std::string results_csv(const Json& results) {
    std::vector<Json> rows;
    std::vector<std::string> columns;
    for (const Json& run : results["runs"]) {
        for (const auto& item : rows.emplace_back(flatten(run)).items()) {
            if (std::ranges::count(columns, item.key()) == 0) {
                columns.push_back(item.key());
            }
        }
    }
    std::string text = io::csv_line(columns);
    for (const Json& row : rows) {
        std::vector<std::string> cells(columns.size());
        std::ranges::transform(columns, cells.begin(), [&](const std::string& column) {
            return cell_of(row.value(column, Json{}));
        });
        text += io::csv_line(cells);
    }
    return text;
}

}  // namespace myriad::app
