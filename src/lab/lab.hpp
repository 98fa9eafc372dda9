// An exercise: what its shader is given, what it should make of that, and the usual ways to get it
// wrong. Its task, starter, solution and scene are in assets/labs/NAME.
#pragma once

#include "core/random.hpp"
#include "lab/values.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace myriad::lab {

/// From one element's inputs to the numbers of its output, on the CPU and in doubles.
using Formula = std::function<Numbers(const Values&)>;

/// A classic wrong answer. It is recognised by its results, however it was written.
struct Mistake {
    std::string hint;
    Formula result;  // empty for an element where it is undefined
};

struct Block {
    std::string name;
    std::vector<std::string> fields;  // as in GLSL: "vec3 start"
};

struct Lab {
    std::string name;
    std::string summary;

    /// If the answer is a function: the kernel under shaders/ that calls it. Else it is a kernel.
    std::string caller;

    Block input;
    Block output;

    /// Arrays of vec4 uniforms, the same for all the elements of a run.
    std::function<Values(Random&)> uniforms;

    /// The part of those that one element needs, to show beside a wrong result.
    std::function<Values(const Values&)> uniforms_used;

    /// A value for each field of `input`. Some indices give the edge cases.
    std::function<Values(Random&, std::size_t index)> element;

    Formula solution;
    std::vector<Mistake> mistakes;
    std::string advice;  // when no mistake fits

    [[nodiscard]] std::string answer_file() const {
        return caller.empty() ? "answer.comp" : "answer.glsl";
    }
};

/// As `lab list` shows them.
[[nodiscard]] std::vector<Lab> labs();

/// Throws an InputError that suggests the nearest name.
[[nodiscard]] Lab find_lab(std::string_view name);

}  // namespace myriad::lab
