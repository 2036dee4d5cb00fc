# One libFuzzer program, built by the `fuzz` preset. Elsewhere it is only known to the linter.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fuzz EXCLUDE_FROM_ALL ${sources})
target_link_libraries(fuzz PRIVATE recreo_cli recreo_wasm)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
