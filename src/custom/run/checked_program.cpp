#include "custom/run/checked_program.hpp"

#include "core/lists.hpp"
#include "core/suggest.hpp"
#include "core/tokens.hpp"
#include "custom/read/scope.hpp"
#include "custom/std430.hpp"

#include <algorithm>

namespace myriad::custom {
namespace {

/// The words of the statement that declares a uniform. Shader reflection tells neither an image's
/// format nor whether a uniform has an initialiser.
std::vector<std::string> declaration_of(const gpu::Program& program, const gpu::ShaderPath& path,
                                        std::string_view uniform) {
    for (const std::string& file : program.files()) {
        const auto edit = path.edits.find(path.locate(file));
        const std::string text =
            edit == path.edits.end() ? io::read_text(path.locate(file)) : edit->second;
        std::vector<std::string> words;
        for (const Token& token : code_tokens_of(text)) {
            words.emplace_back(token.text);
            if ((token.text == ";" || token.text == "=") &&
                std::ranges::count(words, "uniform") > 0 &&
                std::ranges::count(words, uniform) > 0) {
                return words;
            }
            if (token.text == ";" || token.text == "}") {
                words.clear();
            }
        }
    }
    return {};
}

}  // namespace

std::string CheckedProgram::name() const {
    const std::vector<std::string>& files = program_->files();
    const auto own =
        std::ranges::find_if(files, [](const io::Path& file) { return file.is_absolute(); });
    return files.front() == hook_checker && own != files.end() ? *own : program_->name();
}

void CheckedProgram::check(const std::vector<gpu::Binding>& bindings) {
    if (is_new()) {
        check_blocks(bindings);
        check_images(bindings);
        resources_->check_paging(get());
        note_unset_uniforms();
        checked_version_ = program_->id();
    }
}

void CheckedProgram::check_blocks(const std::vector<gpu::Binding>& bindings) const {
    const gpu::Program& program = get();
    const std::vector<std::string> known = names_of(resources_->definition().buffers);
    for (const gpu::Reflection::Block& block : program.reflection().blocks) {
        const auto binding = std::ranges::find(bindings, block.name, &gpu::Binding::name);
        const bool is_own = std::ranges::count(known, block.name) > 0;
        if (block.name == "CheckedResult") {
            continue;
        }
        if (binding != bindings.end() && binding->array != nullptr) {
            if (is_own) {
                check_block(program, *binding->array, name());
            }
        } else if (is_own) {
            throw gpu::ProgramError{program, "{} uses {}; list it under its reads or writes in {}",
                                    name(), block.name, definition_name};
        } else if (block.name == "CellStarts" || block.name == "GridOrder") {
            throw gpu::ProgramError{program, "{} searches a grid; give it grid = \"BUFFER\" in {}",
                                    name(), definition_name};
        } else {
            throw gpu::ProgramError{program,         "{} uses the buffer {}, which {} lacks; {}",
                                    name(),          block.name,
                                    definition_name, suggest(block.name, known)};
        }
    }
}

void CheckedProgram::check_images(const std::vector<gpu::Binding>& bindings) const {
    const gpu::Program& program = get();
    const gpu::Reflection& uses = program.reflection();
    const std::vector<ImageDefinition>& images = resources_->definition().images;
    for (const gpu::Reflection::Variable& used : joined(uses.images, uses.samplers)) {
        const bool is_image =
            std::ranges::count(uses.images, used.name, &gpu::Reflection::Variable::name) > 0;
        const auto own = std::ranges::find(images, used.name, &ImageDefinition::name);
        const bool is_given = std::ranges::count(bindings, used.name, &gpu::Binding::name) > 0 ||
                              std::ranges::count(given_, used.name) > 0;
        if (!is_given && (is_image || own != images.end())) {
            throw gpu::ProgramError{
                program,
                "{0} uses the image {1}; it needs [images.{1}] in {2}, and a place "
                "under its reads or writes",
                name(), used.name, definition_name};
        }
        if (is_image && own != images.end()) {
            const auto words =
                declaration_of(program, resources_->host().device().programs().path(), used.name);
            if (std::ranges::count(words, "layout") > 0 &&
                std::ranges::count(words, own->format_name) == 0) {
                throw gpu::ProgramError{program,
                                        "{}: {} has another format; declare it with layout({})",
                                        name(), used.name, own->format_name};
            }
        }
    }
}

void CheckedProgram::note_unset_uniforms() const {
    const gpu::Program& program = get();
    std::vector<std::string> known = joined(resources_->values.uniform_names(), given_);
    const std::vector<gpu::Uniform> set = resources_->values.uniforms();
    for (const gpu::Reflection::Variable& uniform : program.reflection().uniforms) {
        const std::string variable{parameter_of(uniform.name)};
        if (std::ranges::count(known, variable) > 0 ||
            std::ranges::count(set, uniform.name, &gpu::Uniform::name) > 0 ||
            std::ranges::count(
                declaration_of(program, resources_->host().device().programs().path(), variable),
                "=") > 0) {
            continue;
        }
        resources_->host().note(
            fmt::format("{}: nothing sets the uniform {}, so it is 0; {}", name(), variable,
                        nearest_name(variable, known)
                            ? suggest(variable, known)
                            : fmt::format("add [params.{}] to {}", variable, definition_name)));
        known.push_back(variable);
    }
}

}  // namespace myriad::custom
