find_package(benchmark REQUIRED)

# Each source here is one benchmark program: `cmake --build build --target benchmarks`.
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(bench_${name} PRIVATE recreo_reference benchmark::benchmark)
  target_compile_definitions(bench_${name} PRIVATE RECREO_BENCH_MAPS="${CMAKE_CURRENT_SOURCE_DIR}/maps")
  add_dependencies(benchmarks bench_${name})
endforeach()
target_link_libraries(bench_false_failures PRIVATE recreo_exercises)
