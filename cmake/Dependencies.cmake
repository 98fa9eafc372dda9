# Every library comes from a package. ./run lists Debian's names for them.

find_package(assimp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED)
find_library(TINYGLTF tinygltf REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
target_link_libraries(PkgConfig::imgui INTERFACE PkgConfig::stb glfw ${CMAKE_DL_LIBS})
target_compile_definitions(PkgConfig::imgui INTERFACE GLFW_INCLUDE_NONE)  # glad declares OpenGL
