cmake_minimum_required(VERSION 3.25)
project(recreo VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Cops and Robber, Snakes and Ladders and Penalties, to play and to study")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(RECREO_TESTS "Build the tests and the benchmarks" OFF)
option(RECREO_WERROR "Treat warnings in src/ as errors" OFF)

include(cmake/Targets.cmake)
if(EMSCRIPTEN)
  include(cmake/Emscripten.cmake)
else()
  include(cmake/Dependencies.cmake)
endif()
include(cmake/Efforts.cmake)

add_subdirectory(src)

if(NOT EMSCRIPTEN)
  include(cmake/Install.cmake)
endif()

if(RECREO_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tests/fuzz)
  add_subdirectory(bench)
  add_executable(choose_puzzles tools/choose_puzzles.cpp)
  target_link_libraries(choose_puzzles PRIVATE recreo_cops)
  recreo_effort(choose_puzzles full)
endif()
