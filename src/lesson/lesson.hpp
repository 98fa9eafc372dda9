// A scene's lesson.md, cut into steps. docs/teaching.md says how to write one.
#pragma once

#include "lesson/demo.hpp"
#include "lesson/excerpt.hpp"
#include "lesson/markdown.hpp"

#include <string>
#include <variant>
#include <vector>

namespace myriad::lesson {

inline constexpr int lesson_format = 1;

using Block = std::variant<Heading, Paragraph, Table, Code, Excerpt, Demo>;

struct Step {
    std::string title;
    std::vector<Block> blocks;

    /// Its blocks of one type.
    template <class Type>
    [[nodiscard]] std::vector<const Type*> all() const {
        std::vector<const Type*> found;
        for (const Block& block : blocks) {
            if (const Type* const one = std::get_if<Type>(&block)) {
                found.push_back(one);
            }
        }
        return found;
    }
};

struct Lesson {
    int number = 0;  // in the course, from a title like "3. Chunks"
    std::string title;
    std::vector<Step> steps;  // the first is what comes before any "##", and may be empty
};

[[nodiscard]] io::Path lesson_file(const host::SceneInfo& scene);

/// Throws an InputError that names the file and the line. Needs no GPU.
[[nodiscard]] Lesson load_lesson(const io::Path& file);

/// Throws one if a "show me" opens or sets something that doesn't exist. `home` is its own scene.
void check_lesson(const Lesson& lesson, const host::Target& home,
                  Resolver resolve = host::resolve_target);

/// The file's text, with each excerpt as its source has it today.
[[nodiscard]] std::string with_fresh_excerpts(const io::Path& file);

struct CourseEntry {
    int number = 0;
    std::string title;
    const host::SceneInfo* scene = nullptr;
};

/// The built-in scenes whose lessons have a number, in that order.
[[nodiscard]] std::vector<CourseEntry> course();

}  // namespace myriad::lesson
