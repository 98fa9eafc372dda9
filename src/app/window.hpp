// The GLFW window and its input.
#pragma once

#include "core/math.hpp"

#include <glad/gl.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

struct GLFWwindow;

namespace myriad::app {

/// What happened since the last frame.
struct Events {
    struct Key {
        int code = 0;  // GLFW's
        bool control = false;
        char letter = 0;  // the capital that is printed on it, in this keyboard's layout
    };

    std::vector<Key> keys;
    std::u32string typed;  // by character, for shortcuts that keyboards put in different places
    std::vector<std::string> dropped_files;
    dvec2 pointer_motion{0};  // in heights of the window
    double wheel = 0;
    bool left_pressed = false;
    bool right_pressed = false;
    bool close_requested = false;
};

class Window {
public:
    /// Makes its OpenGL 4.5 context current. With no size, takes one that suits the display.
    explicit Window(std::optional<ivec2> size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] GLFWwindow* handle() const { return window_.get(); }
    [[nodiscard]] static GLADloadfunc load_function();

    /// With `idle`, sleeps for a moment if nothing has happened.
    [[nodiscard]] Events poll(bool idle);

    [[nodiscard]] bool key_down(int key) const;
    [[nodiscard]] bool button_down(int button) const;

    /// In pixels. Zero while it is minimised.
    [[nodiscard]] ivec2 size() const;

    void set_title(const std::string& title);
    void swap(bool vsync);

private:
    /// GLFW itself, which must outlive the window.
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library();
    };

    void listen();

    Library library_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
    Events events_;
    std::optional<dvec2> pointer_;
    std::optional<bool> vsync_;
    std::string title_;
};

}  // namespace myriad::app
