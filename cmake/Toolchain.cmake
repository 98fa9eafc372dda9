# How the project's own code is compiled.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With paths relative to the checkout, a second checkout finds the first one's objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

add_library(myriad_warnings INTERFACE)
target_compile_options(myriad_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wnon-virtual-dtor
    -Woverloaded-virtual -Wold-style-cast -Wimplicit-fallthrough
    -Wno-missing-field-initializers  # leaving fields at their defaults is the point of {.name = ...}
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>  # GCC 12 misjudges "text" + std::string (bug 105329)
    $<$<BOOL:${MYRIAD_WERROR}>:-Werror>)

# Most of the compiler's time goes into the libraries' headers, so a unity build reads each folder
# of a target as one file.
function(myriad_group_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# myriad_library(NAME FOLDER [link arguments...]) makes myriad_NAME from the folder's sources.
function(myriad_library name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(myriad_${name} STATIC ${sources})
    target_link_libraries(myriad_${name} ${ARGN} PRIVATE myriad_warnings)
    myriad_group_by_folder(myriad_${name})
    set_target_properties(myriad_${name} PROPERTIES UNITY_BUILD ON)
endfunction()
