# Warnings take time, and are of no use to someone who only plays.
function(recreo_warnings target)
  if(RECREO_TESTS OR RECREO_WERROR)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                             $<$<BOOL:${RECREO_WERROR}>:-Werror>)
  endif()
endfunction()

# A target's sources are compiled as one unit, so that the libraries' headers are read once for them all. Names
# in unnamed namespaces must therefore differ within a target. A source with options of its own stays apart.
option(CMAKE_UNITY_BUILD "Compile each target as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# recreo_library(FOLDER [libraries...]) makes recreo_NAME, after the last part of FOLDER, from every source there
# and below it.
function(recreo_library folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|exports)\\.cpp$")
  add_library(recreo_${name} STATIC ${sources})
  target_include_directories(recreo_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(recreo_${name} PUBLIC ${ARGN})
  recreo_warnings(recreo_${name})
  recreo_effort(recreo_${name} full)
endfunction()

# recreo_embed(TARGET patterns...) builds text files into the program, so that it runs from anywhere.
# The header "embedded/TARGET.hpp" has the text of a file such as plaza.txt as `embedded::plaza_txt`.
function(recreo_embed target)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set(header "#pragma once\n#include <string_view>\nnamespace recreo::embedded {\n")
  foreach(file IN LISTS files)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER "${name}" name)
    file(READ "${file}" text)
    string(APPEND header "inline constexpr std::string_view ${name} = R\"embedded(${text})embedded\";\n")
  endforeach()
  file(CONFIGURE OUTPUT "embedded/${target}.hpp" CONTENT "@header@}\n" @ONLY)
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()
