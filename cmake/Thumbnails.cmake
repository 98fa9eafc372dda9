# Renders the gallery's picture of every scene and preset: `cmake --build build -t thumbnails`.

function(render target file)
    execute_process(COMMAND ${MYRIAD} render ${target} --size 640x360 --supersample 3 --frames 45
                            --out ${file}
                    COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(GLOB folders LIST_DIRECTORIES ON scenes/*)
foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME scene)
    render(${scene} ${folder}/thumbnail.jpg)
    file(GLOB presets ${folder}/presets/*.toml)
    foreach(preset IN LISTS presets)
        cmake_path(REPLACE_EXTENSION preset .jpg OUTPUT_VARIABLE picture)
        render(${preset} ${picture})
    endforeach()
endforeach()
