// Preloaded into myriad, this makes the real driver fail as OpenGL's specification says that one
// may.
//
//   FAULT_RESET_AT=N    the GPU is reset when the Nth buffer, shader or fence is made
//   FAULT_LARGEST=N     there is no memory for anything of over N bytes, at 8 for a texel

#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <glad/gl.h>

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <map>
#include <string>
#include <utility>

namespace faulty_driver {
namespace {

std::int64_t setting(const char* name) {
    const char* const text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets one
    return text == nullptr ? std::numeric_limits<std::int64_t>::max() : std::stoll(text);
}

/// Entry points carry no user pointer, so there is one of these.
struct State {
    std::int64_t until_reset = setting("FAULT_RESET_AT");
    std::int64_t largest = setting("FAULT_LARGEST");
    std::map<std::string, GLADapiproc> real;
    bool in_window = false;
    bool hinted_robust = false;  // Mesa's software driver can't grant that to a window
    GLenum reset_status = GL_NO_ERROR;
    GLenum error = GL_NO_ERROR;
};

State& state() {
    static State only;
    return only;
}

template <class Function>
Function from_library(const char* name) {
    return std::bit_cast<Function>(dlsym(RTLD_NEXT, name));
}

template <class Function>
Function from_driver(const char* name) {
    return std::bit_cast<Function>(state().real.at(name));
}

/// With no current context, every call does nothing and returns nothing, just as in a lost one.
void count_towards_reset() {
    if (--state().until_reset != 0) {
        return;
    }
    GLint strategy = 0;
    from_driver<PFNGLGETINTEGERVPROC>("glGetIntegerv")(GL_RESET_NOTIFICATION_STRATEGY, &strategy);
    if (strategy != GL_LOSE_CONTEXT_ON_RESET && !state().hinted_robust) {
        std::abort();  // a driver may end a program that hasn't asked to be told
    }
    state().reset_status = GL_GUILTY_CONTEXT_RESET;
    if (state().in_window) {
        from_library<void (*)(void*)>("glfwMakeContextCurrent")(nullptr);
    } else {
        from_library<unsigned (*)()>("eglReleaseThread")();
    }
}

bool has_room(std::int64_t size) {
    if (size > state().largest) {
        state().error = GL_OUT_OF_MEMORY;
    }
    return size <= state().largest;
}

GLenum get_reset_status() {
    return std::exchange(state().reset_status, GL_NO_ERROR);  // the reset is over at once
}

GLenum get_error() {
    if (state().until_reset <= 0) {
        return GL_CONTEXT_LOST;
    }
    const GLenum error = std::exchange(state().error, GL_NO_ERROR);
    return error != GL_NO_ERROR ? error : from_driver<PFNGLGETERRORPROC>("glGetError")();
}

void create_buffers(GLsizei count, GLuint* ids) {
    count_towards_reset();
    from_driver<PFNGLCREATEBUFFERSPROC>("glCreateBuffers")(count, ids);
}

GLuint create_shader(GLenum stage) {
    count_towards_reset();
    return state().until_reset <= 0 ? 0
                                    : from_driver<PFNGLCREATESHADERPROC>("glCreateShader")(stage);
}

GLsync fence_sync(GLenum condition, GLbitfield flags) {
    count_towards_reset();
    return from_driver<PFNGLFENCESYNCPROC>("glFenceSync")(condition, flags);
}

void buffer_storage(GLuint id, GLsizeiptr size, const void* data, GLbitfield flags) {
    if (has_room(size)) {
        from_driver<PFNGLNAMEDBUFFERSTORAGEPROC>("glNamedBufferStorage")(id, size, data, flags);
    }
}

void texture_storage(GLuint id, GLsizei levels, GLenum format, GLsizei width, GLsizei height) {
    if (has_room(std::int64_t{8} * width * height)) {
        from_driver<PFNGLTEXTURESTORAGE2DPROC>("glTextureStorage2D")(id, levels, format, width,
                                                                     height);
    }
}

GLADapiproc load(const char* loader, const char* name) {
    const GLADapiproc real = from_library<GLADloadfunc>(loader)(name);
    state().real[name] = real;
    const std::map<std::string, GLADapiproc> stand_ins{
        {"glGetGraphicsResetStatus", std::bit_cast<GLADapiproc>(&get_reset_status)},
        {"glGetError", std::bit_cast<GLADapiproc>(&get_error)},
        {"glCreateBuffers", std::bit_cast<GLADapiproc>(&create_buffers)},
        {"glCreateShader", std::bit_cast<GLADapiproc>(&create_shader)},
        {"glFenceSync", std::bit_cast<GLADapiproc>(&fence_sync)},
        {"glNamedBufferStorage", std::bit_cast<GLADapiproc>(&buffer_storage)},
        {"glTextureStorage2D", std::bit_cast<GLADapiproc>(&texture_storage)}};
    const auto found = stand_ins.find(name);
    return found == stand_ins.end() ? real : found->second;
}

}  // namespace
}  // namespace faulty_driver

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage): the libraries' own names
extern "C" GLADapiproc eglGetProcAddress(const char* name) {
    return faulty_driver::load("eglGetProcAddress", name);
}

extern "C" GLADapiproc glfwGetProcAddress(const char* name) {
    faulty_driver::state().in_window = true;
    return faulty_driver::load("glfwGetProcAddress", name);
}

extern "C" void glfwWindowHint(int hint, int value) {
    if (hint == GLFW_CONTEXT_ROBUSTNESS) {
        faulty_driver::state().hinted_robust = value == GLFW_LOSE_CONTEXT_ON_RESET;
    }
    faulty_driver::from_library<void (*)(int, int)>("glfwWindowHint")(hint, value);
}
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)
