# The libraries and the flags of the page's core. Every library is used as headers only, and is reached through a
# folder of links, because the rest of /usr/include would hide Emscripten's own C library.
set(links "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${links}")
foreach(library boost fmt hwy nlohmann Random123 toml++ utf8cpp)
  find_file(${library}_folder ${library} PATHS /usr/local/include /usr/include
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${${library}_folder}" "${links}/${library}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${links}")
set(RANDOM123_INCLUDE_DIR "${links}")
set(UTFCPP_INCLUDE_DIR "${links}")

foreach(target Boost::headers fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus PkgConfig::highway Threads::Threads)
  add_library(${target} INTERFACE IMPORTED)
endforeach()
add_compile_definitions(FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC)

add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions -msimd128)
