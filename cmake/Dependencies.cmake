# Every library comes from a package. packages.sh lists Debian's names for them. A project that calls
# find_package(Myriad) reads this file too.

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)  # which a static TBB links
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(ZLIB REQUIRED)

find_library(TINYGLTF tinygltf REQUIRED)
add_library(tinygltf UNKNOWN IMPORTED)
set_target_properties(tinygltf PROPERTIES IMPORTED_LOCATION ${TINYGLTF})

find_package(PkgConfig REQUIRED)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET draco)
pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

if(MYRIAD_EGL)
    find_package(OpenGL COMPONENTS OpenGL EGL)
    if(NOT TARGET OpenGL::EGL)
        message(WARNING "Found no EGL, so `myriad render` will need a display")
    endif()
endif()

# Dear ImGui has no build system, so each packager describes it in another way. All of them put the
# back ends into the library, and their headers in one of two places.
find_library(IMGUI_LIBRARY imgui REQUIRED)
find_path(IMGUI_HEADERS imgui.h PATH_SUFFIXES imgui REQUIRED)
find_path(IMGUI_BACK_END_HEADERS imgui_impl_glfw.h
    PATHS ${IMGUI_HEADERS} PATH_SUFFIXES backends NO_DEFAULT_PATH REQUIRED)
add_library(imgui UNKNOWN IMPORTED)
set_target_properties(imgui PROPERTIES IMPORTED_LOCATION ${IMGUI_LIBRARY})
target_include_directories(imgui INTERFACE ${IMGUI_HEADERS} ${IMGUI_BACK_END_HEADERS})
target_link_libraries(imgui INTERFACE PkgConfig::stb glfw ${CMAKE_DL_LIBS})
target_compile_definitions(imgui INTERFACE GLFW_INCLUDE_NONE)  # glad declares OpenGL
