#pragma once

#include "ui/theme.hpp"

struct GLFWwindow;

namespace myriad::ui {

[[nodiscard]] DisplayScale display_scale(GLFWwindow* window);

/// Dear ImGui, connected to a window and themed for one scale. There can be one at a time.
class Context {
public:
    Context(GLFWwindow* window, DisplayScale scale);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    [[nodiscard]] DisplayScale scale() const { return scale_; }
    [[nodiscard]] const Fonts& fonts() const { return fonts_; }

    void begin_frame() const;
    void draw() const;

private:
    ImGuiContext* imgui_;
    DisplayScale scale_;
    Fonts fonts_;
};

}  // namespace myriad::ui
