#include "custom/run/data_file.hpp"

#include "core/files_read.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "custom/read/scope.hpp"
#include "io/table/table.hpp"
#include "model/model.hpp"

#include <bit>
#include <cctype>
#include <cmath>

namespace myriad::custom {
namespace {

io::Table table_of_points(const io::Path& file) {
    const model::Model cloud = model::load(file);
    if (cloud.points.empty()) {
        throw InputError{"{} is a mesh; a buffer takes a point cloud, a CSV or a .npy file",
                         file.string()};
    }
    using model::Vertex;
    io::Table table{.bytes = {std::bit_cast<const char*>(cloud.points.data()),
                              cloud.points.size() * sizeof(Vertex)},
                    .rows = cloud.points.size(),
                    .notes = cloud.notes};
    for (std::size_t i = 0; i < 3; ++i) {
        table.columns.push_back(
            {{"xyz"[i]}, {.bytes = 4}, offsetof(Vertex, position) + (4 * i), sizeof(Vertex)});
    }
    for (std::size_t i = 0; cloud.has_colors && i < 4; ++i) {
        table.columns.push_back({{"rgba"[i]},
                                 {io::NumberType::Kind::whole, 1},
                                 offsetof(Vertex, color) + i,
                                 sizeof(Vertex),
                                 1.0 / 255});
    }
    if (cloud.origin != dvec3{0}) {
        table.notes.push_back(
            fmt::format("{} is too far out for floats, so {} was taken off its points",
                        file.string(), to_text(cloud.origin)));
    }
    return table;
}

io::Table table_in(const io::Path& file) {
    if (model::is_model_file(file)) {
        return table_of_points(file);
    }
    return io::extension_of(file).starts_with(".np")
               ? io::parse_npy(io::read_bytes(file), file.string())
               : io::parse_csv_table(io::read_text(file), file.string());
}

/// "pos_x", "Pos.X" and "posX" are one name.
std::string plain_name(std::string_view name) {
    std::string plain = lower_case(name);
    std::erase_if(plain,
                  [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; });
    return plain;
}

/// The names that a column for one of a field's numbers may have. The first is what --dump writes.
std::vector<std::string> column_names_for(const gpu::Field& field, std::size_t part) {
    std::vector<std::string> names{gpu::Layout{.fields = {field}}.column_names()[part]};
    if (field.type.width > 1) {
        names.push_back(field.name + std::to_string(part));
    }
    if (field.type.width > 1 && field.type.rows == 1) {
        names.push_back(field.name + "rgba"[part]);
        const std::map<std::string, std::string> prefixes{{"pos", ""},       {"position", ""},
                                                          {"place", ""},     {"vel", "v"},
                                                          {"velocity", "v"}, {"normal", "n"}};
        if (prefixes.contains(field.name)) {
            names.push_back(prefixes.at(field.name) + "xyzw"[part]);
        } else if (field.name == "color" || field.name == "colour" || field.name == "tint") {
            names.push_back({"rgba"[part]});
        }
    }
    return names;
}

class ColumnMatcher {
public:
    ColumnMatcher(const BufferDefinition& buffer, const io::Path& file)
        : buffer_{buffer}, name_{file.string()}, table_{table_in(file)} {}

    FileElements read() {
        if (table_.columns.empty()) {
            return {.notes = {name_ + " has no rows"}};
        }
        elements_.notes = table_.notes;
        std::vector<std::vector<std::size_t>> columns;
        for (const gpu::Field& field : buffer_.layout.fields) {
            columns.push_back(columns_for(field));
            used_.insert(columns.back().begin(), columns.back().end());
        }
        explain_the_rest(columns);
        elements_.bytes.resize(table_.rows * buffer_.layout.stride);
        for (std::size_t i = 0; i < columns.size(); ++i) {
            for (std::size_t part = 0; part < columns[i].size(); ++part) {
                copy(table_.columns[columns[i][part]], buffer_.layout.fields[i], part);
            }
        }
        return std::move(elements_);
    }

private:
    [[nodiscard]] std::string title_of(const gpu::Field& field) const {
        return fmt::format("the field {} of {}", field.name, buffer_.name);
    }

    [[nodiscard]] std::optional<std::size_t> find(const std::vector<std::string>& names) const {
        for (const std::string& name : names) {
            const auto found = std::ranges::find(plain_names_, plain_name(name));
            if (found != plain_names_.end()) {
                return static_cast<std::size_t>(found - plain_names_.begin());
            }
        }
        return std::nullopt;
    }

    [[noreturn]] void lacks(const std::string& column, const gpu::Field& field) const {
        throw InputError{"{} has no column {} for {}; {}", name_, in_quotes(column),
                         title_of(field),
                         table_.has_names ? suggest(column, names_of(table_.columns))
                                          : fmt::format("its {} columns are numbered from 0",
                                                        table_.columns.size())};
    }

    /// A table without names gives its columns to the fields in order, unless any field names its
    /// own.
    [[nodiscard]] std::vector<std::size_t> columns_for(const gpu::Field& field) const {
        const auto& listed = buffer_.from->columns;
        std::vector<std::vector<std::string>> wanted;
        if (listed.contains(field.name)) {
            for (const std::string& name : listed.at(field.name)) {
                wanted.push_back({name});
            }
        } else {
            for (std::size_t part = 0; part < field.type.rows * field.type.width; ++part) {
                wanted.push_back(table_.has_names || !listed.empty()
                                     ? column_names_for(field, part)
                                     : std::vector{std::to_string(used_.size() + part)});
            }
            if (std::ranges::none_of(wanted,
                                     [&](const auto& names) { return find(names).has_value(); })) {
                return {};
            }
        }
        std::vector<std::size_t> columns;
        for (const std::vector<std::string>& names : wanted) {
            const std::optional<std::size_t> column = find(names);
            if (!column) {
                lacks(names.front(), field);
            }
            columns.push_back(*column);
        }
        return columns;
    }

    /// A field without columns is an error if a spare column seems meant for it, and else a note.
    void explain_the_rest(const std::vector<std::vector<std::size_t>>& columns) {
        std::vector<std::string> spare;
        for (std::size_t i = 0; i < table_.columns.size(); ++i) {
            if (!used_.contains(i) && !table_.columns[i].name.empty()) {
                spare.push_back(table_.columns[i].name);
            }
        }
        std::vector<std::string> unfilled;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const gpu::Field& field = buffer_.layout.fields[i];
            if (columns[i].empty() && !buffer_.from->columns.contains(field.name)) {
                const std::string usual = column_names_for(field, 0).front();
                if (const auto near = nearest_name(usual, spare); near || used_.empty()) {
                    throw InputError{
                        "{0} has no column {1} for {2}; {3}. To choose its columns, write "
                        "columns = {{ {4} = [...] }}",
                        name_,
                        in_quotes(usual),
                        title_of(field),
                        near ? "it has " + in_quotes(*near) : suggest(usual, spare),
                        field.name};
                }
                unfilled.push_back(field.name);
            }
        }
        note_the_rest(unfilled, spare);
    }

    void note_the_rest(const std::vector<std::string>& unfilled,
                       const std::vector<std::string>& spare) {
        if (!unfilled.empty()) {
            elements_.notes.push_back(
                fmt::format("{} has no columns for {} of {}, which start as zeros", name_,
                            join(unfilled, ", "), buffer_.name));
        }
        if (constexpr std::size_t most_named = 20;
            !spare.empty() && buffer_.from->columns.empty()) {
            elements_.notes.push_back(
                fmt::format("{}: {} has no field for the column(s) {}{}", name_, buffer_.name,
                            join(std::span{spare}.first(std::min(spare.size(), most_named)), ", "),
                            spare.size() > most_named ? " and more" : ""));
        }
    }

    void copy(const io::Column& column, const gpu::Field& field, std::size_t part) {
        using enum io::NumberType::Kind;
        std::string fault = column.fault;
        const auto whole_kind = field.type.scalar == gpu::Scalar::whole ? whole : integer;
        if (fault.empty() && table_.rows > 0) {
            if (const auto row =
                    table_.copy(column, table_.rows, field.type.is_whole() ? whole_kind : real,
                                std::span{elements_.bytes}.subspan(field.offset + (4 * part)),
                                buffer_.layout.stride)) {
                fault = fmt::format("has {} in row {}", table_.at(*row, column), *row + 1);
            }
        }
        if (!fault.empty()) {
            const char* const numbers =
                whole_kind == whole ? "whole numbers from 0" : "whole numbers";
            throw InputError{"{}: the column {} {}, and {} takes {} of 32 bits",
                             name_,
                             in_quotes(column.name),
                             fault,
                             title_of(field),
                             field.type.is_whole() ? numbers : "numbers"};
        }
    }

    [[nodiscard]] std::vector<std::string> plain_names() const {
        std::vector<std::string> names = names_of(table_.columns);
        std::ranges::transform(names, names.begin(), plain_name);
        return names;
    }

    const BufferDefinition& buffer_;
    std::string name_;
    io::Table table_;
    std::vector<std::string> plain_names_ = plain_names();
    std::set<std::size_t> used_;
    FileElements elements_;
};

/// "step_012.npy" is the pattern "step_#.npy" and the number 12.
std::pair<std::string, std::optional<double>> pattern_and_number(const io::Path& file) {
    constexpr const char* digits = "0123456789";
    std::string stem = file.stem().string();
    const std::size_t end = stem.find_last_of(digits) + 1;
    const std::size_t first = end == 0 ? 0 : stem.find_last_not_of(digits, end - 1) + 1;
    const std::optional<double> number = parse_number(stem.substr(first, end - first));
    return {stem.replace(first, end - first, "#") + file.extension().string(), number};
}

std::vector<io::Path> sequence_from(const io::Path& first) {
    const auto [pattern, lowest] = pattern_and_number(first);
    if (!lowest) {
        throw InputError{"{} has no number in its name, so it starts no sequence; remove the rate, "
                         "or name the files like step_001{}",
                         first.string(), first.extension().string()};
    }
    std::map<double, io::Path> numbered{{*lowest, first}};
    for (const io::Path& file :
         std::filesystem::directory_iterator{std::filesystem::absolute(first).parent_path()}) {
        if (const auto [its_pattern, number] = pattern_and_number(file);
            its_pattern == pattern && number > lowest) {
            numbered.emplace(*number, file);
            FilesRead::note(file);  // so that no output replaces one before its turn
        }
    }
    std::vector<io::Path> files;
    std::ranges::transform(numbered, std::back_inserter(files),
                           [](auto& pair) { return pair.second; });
    return files;
}

}  // namespace

FileElements read_elements(const BufferDefinition& buffer, const io::Path& file) {
    return ColumnMatcher{buffer, file}.read();
}

DataFiles::DataFiles(const BufferDefinition& buffer, const io::Path& first)
    : buffer_{&buffer}, files_{buffer.from->rate ? sequence_from(first) : std::vector{first}},
      elements_{read_elements(buffer, first)} {}

bool DataFiles::seek(double played) {
    const auto count = static_cast<double>(files_.size());
    const double due = std::max(std::floor(played + 1e-6), 0.0);
    const auto wanted = static_cast<std::size_t>(buffer_->from->loops ? std::fmod(due, count)
                                                                      : std::min(due, count - 1));
    if (wanted == current_) {
        return false;
    }
    const bool is_read = next_.valid() && wanted == (current_ + 1) % files_.size();
    elements_ = is_read ? next_.get() : read_elements(*buffer_, files_[wanted]);
    elements_.notes.clear();  // the first file has had them
    current_ = wanted;
    next_ = std::async(std::launch::async, read_elements, std::cref(*buffer_),
                       files_[(wanted + 1) % files_.size()]);
    return true;
}

}  // namespace myriad::custom
