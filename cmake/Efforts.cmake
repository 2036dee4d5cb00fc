# An effort is how hard the compiler optimises a target. Each has its own precompiled copy of the libraries'
# headers, as such a copy only suits the options that it was made with.

# A compiler cache keeps nothing that uses a precompiled header, and saves more than one does.
if(CMAKE_CXX_COMPILER_LAUNCHER MATCHES "ccache")
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

# recreo_define_effort(NAME [OPTIONS options...] [HEADERS more headers...] [LIBRARIES their libraries...])
function(recreo_define_effort name)
  cmake_parse_arguments(PARSE_ARGV 1 its "" "" "OPTIONS;HEADERS;LIBRARIES")
  set(source "${PROJECT_BINARY_DIR}/empty.cpp")
  file(CONFIGURE OUTPUT "${source}" CONTENT "")
  add_library(effort_${name} OBJECT EXCLUDE_FROM_ALL "${source}")
  set_target_properties(effort_${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(effort_${name} PRIVATE ${its_OPTIONS})
  recreo_warnings(effort_${name}) # -Wpedantic changes a macro of g++
  target_link_libraries(effort_${name} PRIVATE fmt::fmt nlohmann_json::nlohmann_json ${its_LIBRARIES})
  target_precompile_headers(effort_${name} PRIVATE
    <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <numeric> <optional> <set> <span> <string>
    <variant> <vector> <fmt/format.h> <fmt/ranges.h> <nlohmann/json.hpp> ${its_HEADERS})
  set_target_properties(effort_${name} PROPERTIES EFFORT_OPTIONS "${its_OPTIONS}")
endfunction()

# recreo_effort(TARGET NAME) replaces any effort that the target had.
function(recreo_effort target name)
  get_target_property(options effort_${name} EFFORT_OPTIONS)
  set_target_properties(${target} PROPERTIES EFFORT_OPTIONS "${options}")
  target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:EFFORT_OPTIONS>)
  # g++ gains less from the headers than Clang does, and too few units have the full effort to repay them.
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS AND NOT (name STREQUAL "full" AND CMAKE_CXX_COMPILER_ID STREQUAL GNU))
    target_precompile_headers(${target} REUSE_FROM effort_${name})
  endif()
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Fewer rounds of g++'s garbage collector, for about 200 MB more.
  add_compile_options(--param=ggc-min-heapsize=524288)
  set(little_inlining -fno-inline-functions-called-once --param=max-inline-insns-single=15)
  set(usual_inlining -finline-functions-called-once --param=max-inline-insns-single=70)
endif()
# `fully` undoes `lightly`, for one source of a light target.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  set(lightly -O1 ${little_inlining})
  set(fully -O2 ${usual_inlining})
elseif(CMAKE_BUILD_TYPE STREQUAL Debug)
  set(lightly -O0)
endif()

recreo_define_effort(full)
recreo_define_effort(light OPTIONS ${lightly})
