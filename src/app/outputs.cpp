#include "app/outputs.hpp"

#include "app/console.hpp"
#include "core/error.hpp"
#include "report/save.hpp"
#include "report/wording.hpp"

#include <algorithm>
#include <set>

namespace myriad::app {
namespace {

io::Path true_name(const io::Path& file) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file));
}

/// A name from a file mustn't be able to steer the terminal.
std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, '?');
    return text;
}

void print_cells(const report::Table& cells) {
    Table table;
    for (const report::Row& row : cells) {
        std::ranges::transform(row, std::back_inserter(table.emplace_back()),
                               [](const report::Cell& cell) { return printable(cell.text); });
    }
    fmt::print("\n");
    print_table(table, "  ");
}

/// The conclusions come last, where a terminal leaves them in view.
void print_document(const report::Document& document) {
    Table facts;
    for (const report::Fact& fact : document.facts) {
        facts.push_back({fact.label, printable(fact.value)});
    }
    print_table(facts);
    for (const report::Section& section : document.sections) {
        if (section.detail) {
            continue;
        }
        fmt::print("\n{}:\n", printable(section.title));
        for (const auto& block : section.blocks) {
            if (const auto* const table = std::get_if<report::Table>(&block)) {
                print_cells(*table);
            }
        }
    }
    for (const report::Verdict& verdict : document.verdicts) {
        fmt::print("\n{} ({})\n", verdict.headline, verdict.topic);
        for (const std::string& sentence : verdict.sentences) {
            fmt::print("  {}\n", sentence);
        }
    }
    fmt::print("{}", document.warnings.empty() ? "" : "\n");
    for (const std::string& warning : document.warnings) {
        fmt::print("{}\n", printable(warning));
    }
}

}  // namespace

std::vector<std::string> files_read_by(const host::Target& target) {
    const std::unique_ptr<host::SceneParams> params = target.make_params();
    std::vector<std::string> files;
    if (!target.scene->definition.empty()) {
        files.push_back(target.scene->definition.string());
    }
    for (const Params::Entry& entry : params->entries()) {
        if (entry.spec.names_file(entry.value())) {
            files.push_back(to_text(entry.value()));
        }
    }
    return files;
}

void check_outputs(const std::vector<std::string>& outputs,
                   const std::vector<std::string>& inputs) {
    std::set<io::Path> taken;
    for (const std::string& file : outputs) {
        io::require_writable(file);
        const auto is_it = [&](const std::string& input) {
            std::error_code missing;
            return std::filesystem::equivalent(file, input, missing);
        };
        if (!io::is_stream(file) &&
            (std::ranges::any_of(inputs, is_it) || !taken.insert(true_name(file)).second)) {
            throw InputError{"{} is also an input or another output; choose another name", file};
        }
    }
}

void check_results_files(const std::vector<std::string>& outputs,
                         const std::vector<std::string>& extensions,
                         const std::vector<std::string>& inputs) {
    for (const std::string& file : outputs) {
        if (std::ranges::count(extensions, io::extension_of(file)) == 0) {
            throw InputError{"can't write results to {}; end the name in {}", file,
                             report::listed(extensions, "or")};
        }
    }
    check_outputs(outputs, inputs);
}

bool wants_page(const Options& options) {
    return std::ranges::count(options.out, ".html", io::extension_of) > 0;
}

void deliver(const Options& options, const Json& results, const report::Document& document,
             std::span<const report::Picture> pictures) {
    for (const std::string& file : options.out) {
        report::save(file, results, document, pictures);
    }
    if (options.json) {
        fmt::print("{}", json_text(results));
    } else {
        print_document(document);
    }
}

void fail_if_interrupted(const Json& results) {
    if (results["interrupted"] == true) {
        throw Error{"interrupted; the results hold the {} run(s) measured so far",
                    results["runs"].size()};
    }
}

}  // namespace myriad::app
