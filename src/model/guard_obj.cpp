// Assimp skips an OBJ vertex that is indented, has a number like ".5", or has 2, 5 or 7 numbers,
// and every later index then points at the wrong one. It misplaces colours if only some vertices
// have them, and finds no points in a file that names an object.
#include "model/geometry.hpp"
#include "model/guards.hpp"
#include "model/limits.hpp"
#include "model/scan.hpp"

#include <array>
#include <iterator>

namespace myriad::model {
namespace {

/// What must be known of a whole file before any of it is rewritten.
struct ObjCensus {
    std::int64_t vertices = 0;
    std::int64_t normals = 0;
    bool has_faces = false;
    bool has_lines = false;
};

ObjCensus census_of(std::string_view text) {
    ObjCensus census;
    while (!text.empty()) {
        std::string_view line = take_line(text);
        const std::string_view keyword = take_word(line);
        census.vertices += keyword == "v" ? 1 : 0;
        census.normals += keyword == "vn" ? 1 : 0;
        census.has_faces = census.has_faces || keyword == "f";
        census.has_lines = census.has_lines || keyword == "l";
    }
    return census;
}

class ObjRewriter {
public:
    ObjRewriter(const ObjCensus& census, bool color_all) : census_{census}, color_all_{color_all} {}

    GuardedFile rewrite(std::string_view text) {
        out_.bytes.reserve(text.size() + 64);
        out_.bytes = "# Assimp refuses a very short file\n";
        std::string joined;
        while (!text.empty()) {
            const std::string_view line = take_line(text);
            ++line_number_;
            if (line.ends_with('\\') && !line.starts_with('#') && !text.empty()) {
                joined.append(line.substr(0, line.size() - 1)).append(" ");
            } else {
                statement(joined.empty() ? line : joined.append(line));
                joined.clear();
            }
        }
        require_at_most(max_triangles, triangles_, "triangles");
        return std::move(out_);
    }

    [[nodiscard]] bool colors_are_patchy() const { return colored_ > 0 && colored_ < vertices_; }

private:
    struct Numbers {
        std::array<std::string_view, 7> words;
        std::array<double, 7> values{};
        std::size_t count = 0;
    };

    void statement(std::string_view line) {
        const std::string_view keyword = take_word(line);
        if (keyword == "v") {
            vertex(numbers_of(line, 3));
        } else if (keyword == "f") {
            face(line);
        } else if (keyword == "vt" && census_.has_faces) {
            attribute(keyword, numbers_of(line, 1), 2);
        } else if (keyword == "vn" && (census_.has_faces || census_.normals == census_.vertices)) {
            attribute(keyword, numbers_of(line, 3), 3);
        } else if ((keyword == "usemtl" || keyword == "mtllib") && census_.has_faces) {
            out_.bytes.append(keyword).append(" ").append(trim(line)).append("\n");
        } else if (keyword == "curv" || keyword == "surf") {
            add_note(out_.notes, "its free-form curves and surfaces are left out");
        } else if (keyword == "p" && census_.has_faces) {
            add_note(out_.notes, points_note);
        }
    }

    [[nodiscard]] Numbers numbers_of(std::string_view line, std::size_t fewest) const {
        Numbers numbers;
        for (std::string_view word = take_word(line);
             !word.empty() && !word.starts_with('#') && numbers.count < numbers.words.size();
             word = take_word(line)) {
            numbers.words.at(numbers.count) = word;
            numbers.values.at(numbers.count++) =
                number_in<double>(word).value_or(std::numeric_limits<double>::quiet_NaN());
        }
        if (numbers.count < fewest) {
            fail_as_cut_short("line {} has {} of {} numbers", line_number_, numbers.count, fewest);
        }
        return numbers;
    }

    /// Copies the word if it has a form that Assimp is sure to read, which is faster than printing.
    void write_number(const Numbers& numbers, std::size_t at) {
        const std::string_view word = numbers.words.at(at);
        const double value = numbers.values.at(at);
        constexpr std::size_t longest_plain = 19;
        if (word.empty() || !std::isfinite(value)) {
            out_.bytes += " 0";
        } else if (word.starts_with('.') || word.ends_with('.') || word.size() > longest_plain ||
                   word.find(".e") != std::string_view::npos ||
                   word.find(".E") != std::string_view::npos) {
            fmt::format_to(std::back_inserter(out_.bytes), " {:.9g}", value);
        } else {
            out_.bytes.append(" ").append(word);
        }
    }

    void attribute(std::string_view keyword, const Numbers& numbers, std::size_t count) {
        out_.bytes += keyword;
        for (std::size_t at = 0; at < count; ++at) {
            write_number(numbers, at);
        }
        out_.bytes += '\n';
    }

    /// A fourth number is a weight for curves, and the fourth to sixth are a colour.
    void vertex(const Numbers& numbers) {
        const dvec3 position{numbers.values[0], numbers.values[1], numbers.values[2]};
        if (!is_finite(position)) {
            fail_as_damaged("the position on line {} is not three finite numbers", line_number_);
        }
        if (vertices_++ == 0 && glm::length(position) > far_from_origin) {
            out_.origin = position;
        }
        out_.bytes += 'v';
        if (out_.origin == dvec3{0}) {
            for (std::size_t at = 0; at < 3; ++at) {
                write_number(numbers, at);
            }
        } else {
            const vec3 near{position - out_.origin};
            fmt::format_to(std::back_inserter(out_.bytes), " {} {} {}", near.x, near.y, near.z);
        }
        if (numbers.count >= 6) {
            ++colored_;
            for (std::size_t at = 3; at < 6; ++at) {
                write_number(numbers, at);
            }
        } else if (color_all_) {
            out_.bytes += " 1 1 1";
        }
        out_.bytes += '\n';
    }

    void face(std::string_view line) {
        out_.bytes += 'f';
        std::size_t corners = 0;
        for (std::string_view word = take_word(line); !word.empty() && !word.starts_with('#');
             word = take_word(line), ++corners) {
            corner(word);
        }
        if (corners < 3) {
            fail_as_cut_short("the face on line {} has {} corners", line_number_, corners);
        }
        triangles_ += corners - 2;
        out_.bytes += '\n';
    }

    /// Assimp takes "07" for two indices, so each is written without what is in front of it.
    void corner(std::string_view word) {
        for (int field = 0; field < 3 && !word.empty(); ++field) {
            const std::string_view digits = word.substr(0, word.find('/'));
            word.remove_prefix(std::min(digits.size() + 1, word.size()));
            const int index = number_in<int>(digits).value_or(0);
            if (field == 0 && (index == 0 || index > census_.vertices || index < -vertices_)) {
                fail_as_damaged("the index {} on line {} is out of range: there are {} vertices",
                                in_quotes(digits), line_number_, census_.vertices);
            }
            out_.bytes += field == 0 ? ' ' : '/';
            if (index != 0) {
                out_.bytes += digits.substr(digits.find_first_not_of("+0"));
            }
        }
    }

    ObjCensus census_;
    bool color_all_;
    GuardedFile out_{.has_materials = true};
    std::size_t line_number_ = 0;
    std::int64_t vertices_ = 0;
    std::int64_t colored_ = 0;
    std::uint64_t triangles_ = 0;
};

}  // namespace

GuardedFile guard_obj(std::string_view text) {
    const ObjCensus census = census_of(text);
    if (census.vertices == 0 || (census.has_lines && !census.has_faces)) {
        throw InputError{"it has {}; export it with faces",
                         census.vertices == 0 ? "no vertices" : "only lines"};
    }
    require_at_most(max_points, static_cast<std::uint64_t>(census.vertices), "vertices");
    ObjRewriter rewriter{census, false};
    GuardedFile file = rewriter.rewrite(text);
    if (rewriter.colors_are_patchy()) {
        file = ObjRewriter{census, true}.rewrite(text);
    }
    file.has_lines = census.has_lines;
    if (!census.has_faces) {
        add_note(file.notes, "it has no faces, so its vertices are read as points");
    }
    return file;
}

Contents obj_contents(std::string_view text) {
    const ObjCensus census = census_of(text);
    return census.vertices > 0 && !census.has_faces && !census.has_lines ? Contents::points
                                                                         : Contents::meshes;
}

}  // namespace myriad::model
