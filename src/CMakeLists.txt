# Each folder uses only those above it.
recreo_library(text fmt::fmt)
target_include_directories(recreo_text SYSTEM PRIVATE "${UTFCPP_INCLUDE_DIR}")
recreo_library(core recreo_text nlohmann_json::nlohmann_json Threads::Threads)
target_include_directories(recreo_core SYSTEM PUBLIC "${RANDOM123_INCLUDE_DIR}")
target_link_libraries(recreo_core PRIVATE Boost::headers)
recreo_library(scene recreo_core)
recreo_library(games/cops recreo_scene PkgConfig::highway)
recreo_embed(recreo_cops games/cops/maps/*.txt)
recreo_library(games/sampling recreo_scene PkgConfig::highway Boost::headers)
recreo_library(games/snakes recreo_sampling tomlplusplus::tomlplusplus)
recreo_library(games/penalties recreo_sampling)
recreo_library(match recreo_cops recreo_snakes recreo_penalties)
recreo_library(grade/running recreo_core)
recreo_library(grade/languages recreo_running)
recreo_embed(recreo_languages grade/languages/*/adapter/*)
recreo_library(grade/comparing recreo_running recreo_scene)
recreo_library(grade/exercises recreo_comparing recreo_languages recreo_cops recreo_snakes recreo_penalties)
recreo_embed(recreo_exercises ../examples/ladron.*)
recreo_library(grade/classroom recreo_exercises recreo_match)
recreo_library(front/wasm recreo_match)
recreo_library(front/lab recreo_wasm recreo_classroom)

# The loops that a player waits on. Highway includes most of these again for each instruction set.
set(hot_loops games/cops/solver/sweep.cpp games/sampling/dice_stream.cpp games/snakes/simulator.cpp
              games/snakes/small_simulator.cpp games/penalties/simulator.cpp)
set_source_files_properties(${hot_loops} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
# The vectoriser of g++ 12 miscompiles this file's code for processors that have no vectors of Highway's.
set_source_files_properties(games/snakes/small_simulator.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
# It undefines NDEBUG for toml++.
set_source_files_properties(games/snakes/written.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN)
  include(../cmake/Page.cmake)
  return()
endif()
set_target_properties(recreo_wasm recreo_lab PROPERTIES EXCLUDE_FROM_ALL ON)

# -O3 also vectorises the loops that choose the sets to visit, which saves a tenth of a solve.
set_source_files_properties(games/cops/solver/sweep.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

recreo_library(system recreo_core PkgConfig::libarchive PkgConfig::utf8proc)
recreo_library(grade/computer recreo_languages recreo_system)
recreo_library(front/canvas recreo_scene recreo_system PkgConfig::cairo)
target_link_libraries(recreo_canvas PRIVATE Boost::headers)
recreo_library(front/window recreo_canvas PkgConfig::sdl2 PkgConfig::x11)
recreo_library(front/terminal recreo_scene recreo_system PkgConfig::ncursesw PkgConfig::utf8proc)
recreo_library(front/play recreo_match recreo_terminal recreo_window)
recreo_library(front/cli recreo_play recreo_classroom recreo_computer)
target_compile_definitions(recreo_cli PUBLIC RECREO_VERSION="${PROJECT_VERSION}")

add_executable(recreo front/cli/main.cpp)
target_link_libraries(recreo PRIVATE recreo_cli)
set_target_properties(recreo PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
recreo_warnings(recreo)

# Writes the manual pages and the shell's completion from the tables that --help reads.
file(GLOB sources CONFIGURE_DEPENDS front/manual/*.cpp)
add_executable(write_manual ${sources})
target_link_libraries(write_manual PRIVATE recreo_cli)
recreo_embed(write_manual front/manual/recreo.bash)
recreo_warnings(write_manual)
set(folder "${PROJECT_BINARY_DIR}/manual")
set(files "${folder}/man/man1/recreo.1" "${folder}/man/es/man1/recreo.1" "${folder}/recreo.bash")
add_custom_command(OUTPUT ${files} COMMAND write_manual ${files} DEPENDS write_manual VERBATIM)
add_custom_target(manual ALL DEPENDS ${files})

# Nobody waits on the code that only reads, writes and words things, and -O1 compiles it a quarter sooner.
foreach(target recreo_match recreo_running recreo_comparing recreo_exercises recreo_computer recreo_classroom recreo_system recreo_languages recreo_canvas recreo_window
               recreo_play recreo_cli recreo write_manual)
  recreo_effort(${target} light)
endforeach()
# The same goes for these, but for one loop in each game of chance. Outside the browser, only tests run the last two.
foreach(target recreo_sampling recreo_penalties recreo_wasm recreo_lab)
  recreo_effort(${target} light)
endforeach()
set_source_files_properties(games/sampling/dice_stream.cpp games/penalties/simulator.cpp
                            PROPERTIES COMPILE_OPTIONS "${fully}")
