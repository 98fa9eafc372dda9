#pragma once

#include "custom/run/resources.hpp"

#include <string>
#include <vector>

namespace myriad::custom {

/// A kernel that calls an instance hook or a particle source and nothing else. It never runs.
inline constexpr const char* hook_checker = "custom/check_hook.comp";

/// One of the scene's programs, with the version of it that was last found to fit the scene.
class CheckedProgram {
public:
    /// `given` names the uniforms and targets that it gets besides those that all do.
    CheckedProgram(const Resources& resources, const gpu::Program& program,
                   std::vector<std::string> given = {})
        : resources_{&resources}, program_{&program}, given_{std::move(given)} {}

    [[nodiscard]] const gpu::Program& get() const { return *program_; }

    /// Whether this version has yet to be checked, as after a reload.
    [[nodiscard]] bool is_new() const { return program_->id() != checked_version_; }

    /// For a new version: throws a ProgramError if its storage blocks and images don't match the
    /// bindings, and adds a note for each uniform that nothing sets.
    void check(const std::vector<gpu::Binding>& bindings);

private:
    /// The program's name, or that of the hook that it is there to check.
    [[nodiscard]] std::string name() const;
    void check_blocks(const std::vector<gpu::Binding>& bindings) const;
    void check_images(const std::vector<gpu::Binding>& bindings) const;
    void note_unset_uniforms() const;

    const Resources* resources_;
    const gpu::Program* program_;
    std::vector<std::string> given_;
    GLuint checked_version_ = 0;
};

}  // namespace myriad::custom
