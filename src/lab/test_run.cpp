#include "lab/test_run.hpp"

#include "custom/std430.hpp"
#include "gpu/commands/dispatch.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace myriad::lab {
namespace {

using Words = std::vector<std::uint32_t>;

/// The sentinel that fills the output before a run, to reveal what the shader didn't write. As a
/// float it is a NaN that no arithmetic produces, and as an integer it is an unlikely count.
constexpr std::uint32_t untouched = 0x7FC5'A5A5;

/// Guard elements after a buffer's end catch out-of-range writes. There are more of them than the
/// largest work group has spare invocations.
constexpr std::size_t spare_elements = 2048;

gpu::Array make_array(gpu::Device& device, const Block& block, std::size_t count) {
    return {device,
            {block.name, custom::std430_layout(block.fields), count + spare_elements,
             gpu::Paging::whole}};
}

std::size_t words_each(const gpu::Array& array) {
    return array.layout().stride / sizeof(std::uint32_t);
}

void store(const Values& values, const gpu::Layout& layout, std::span<std::uint32_t> element) {
    for (const gpu::Field& field : layout.fields) {
        std::size_t at = field.offset / sizeof(std::uint32_t);
        for (const double number : values[field.name]) {
            element[at++] = field.type.is_whole()
                                ? static_cast<std::uint32_t>(number)
                                : std::bit_cast<std::uint32_t>(static_cast<float>(number));
        }
    }
}

void load(Sample& sample, const gpu::Layout& layout, std::span<const std::uint32_t> element) {
    for (const gpu::Field& field : layout.fields) {
        for (std::size_t i = 0; i < field.type.rows * field.type.width; ++i) {
            sample.got.push_back(gpu::scalar_of(field, i, std::as_bytes(element)));
            sample.unwritten = sample.unwritten ||
                               element[(field.offset / sizeof(std::uint32_t)) + i] == untouched;
        }
    }
}

/// Uploads the uniform arrays. As in the scene "uniform-array", the OpenGL call is written out
/// because it is what the lab teaches.
void set_arrays(const gpu::Program& program, const Values& uniforms) {
    for (const auto& [name, numbers] : uniforms.all) {
        std::vector<float> reals(numbers.size());
        std::ranges::transform(numbers, reals.begin(),
                               [](double number) { return static_cast<float>(number); });
        glProgramUniform4fv(program.id(), program.location(name),
                            static_cast<GLsizei>(reals.size() / 4), reals.data());
    }
}

void check_fit(const gpu::Program& program, const gpu::Array& input, const gpu::Array& output) {
    const gpu::Reflection& uses = program.reflection();
    const bool only_those = std::ranges::all_of(uses.blocks, [&](const auto& block) {
        return block.name == input.name() || block.name == output.name();
    });
    if (!only_those || !uses.samplers.empty() || !uses.images.empty() ||
        !uses.uniform_blocks.empty()) {
        throw gpu::ProgramError{program, "{}: this lab gives a shader only the blocks {} and {}",
                                program.name(), input.name(), output.name()};
    }
    custom::check_block(program, input, program.name());
    custom::check_block(program, output, program.name());
}

}  // namespace

TestRun run_test(gpu::Device& device, const gpu::Program& program, const Lab& lab,
                 std::size_t count, Random& random) {
    gpu::Array input = make_array(device, lab.input, count);
    gpu::Array output = make_array(device, lab.output, count);
    check_fit(program, input, output);

    TestRun run;
    const Values uniforms = lab.uniforms ? lab.uniforms(random) : Values{};
    Words given(input.size() * words_each(input));
    for (std::size_t i = 0; i < count; ++i) {
        Values inputs = lab.element(random, i);
        store(inputs, input.layout(), std::span{given}.subspan(i * words_each(input)));
        std::ranges::copy(uniforms.all, std::back_inserter(inputs.all));
        run.samples.push_back({i, count, std::move(inputs)});
    }
    Words results(output.size() * words_each(output), untouched);
    input.upload(0, std::as_bytes(std::span{given}));
    output.upload(0, std::as_bytes(std::span{results}));
    set_arrays(program, uniforms);
    gpu::dispatch(device, program, count, {gpu::write(input), gpu::write(output)},
                  {{"count", count}});
    output.read_back(0, std::as_writable_bytes(std::span{results}));

    for (Sample& sample : run.samples) {
        load(sample, output.layout(),
             std::span{results}.subspan(sample.index * words_each(output)));
    }
    for (std::size_t at = count * words_each(output); at < results.size(); ++at) {
        if (results[at] != untouched) {
            run.stray_write = at / words_each(output);
            break;
        }
    }
    return run;
}

}  // namespace myriad::lab
