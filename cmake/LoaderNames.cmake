# Lists the functions and constants of the loader in FOLDER, so that a call can be put into words.

file(STRINGS ${FOLDER}/src/gl.c functions REGEX "^static .* glad_debug_impl_gl")
list(TRANSFORM functions REPLACE "^.* glad_debug_impl_([^(]+)\\((.*)\\) {$" "    {\"\\1\", \"\\2\"},\n")
file(STRINGS ${FOLDER}/include/glad/gl.h constants REGEX "^#define GL_[A-Z0-9_]+ 0x[0-9A-F]+$")
list(FILTER constants EXCLUDE REGEX "GL_TIMEOUT_IGNORED")  # the only one of 64 bits
list(TRANSFORM constants REPLACE "^#define ([^ ]+) (.*)$" "    {\"\\1\", \\2},\n")

file(WRITE ${FOLDER}/include/glad/names.hpp
    "#pragma once\nnamespace glad {\n"
    "struct Function { const char* name; const char* parameters; };\n"
    "struct Constant { const char* name; unsigned value; };\n"
    "inline constexpr Function functions[]{\n" ${functions} "};\n"
    "inline constexpr Constant constants[]{\n" ${constants} "};\n}\n")
