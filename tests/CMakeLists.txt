find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The plain references that the fast code is held to, in tests and in benchmarks.
file(GLOB references CONFIGURE_DEPENDS reference/*.cpp)
add_library(recreo_reference STATIC ${references})
target_include_directories(recreo_reference PUBLIC .)
target_link_libraries(recreo_reference PUBLIC recreo_cops recreo_snakes recreo_penalties)
recreo_effort(recreo_reference full)

# Optimising the tests themselves would cost more time than it saves.
recreo_define_effort(test OPTIONS -O0 HEADERS <gmock/gmock.h> LIBRARIES GTest::gmock)

# recreo_tests(NAME [libraries...]) makes test_NAME from every source in unit/NAME.
add_custom_target(unit_tests)
function(recreo_tests name)
  file(GLOB sources CONFIGURE_DEPENDS unit/${name}/*.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE ${ARGN} recreo_reference GTest::gmock_main rapidcheck)
  target_compile_definitions(test_${name} PRIVATE RECREO_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
  recreo_effort(test_${name} test)
  # Debian's numpy belongs to Debian's Python, so that comes first in PATH.
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" LABELS ${name}
                       ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:/usr/bin")
  add_dependencies(unit_tests test_${name})
endfunction()

recreo_tests(core recreo_system)
recreo_tests(cops recreo_system)
recreo_tests(sampling)
recreo_tests(snakes recreo_system)
recreo_tests(penalties)
recreo_tests(match recreo_match recreo_system)
recreo_tests(scene recreo_match recreo_window)
recreo_tests(grade recreo_classroom recreo_computer)
recreo_tests(terminal recreo_match recreo_terminal)
recreo_tests(wasm recreo_wasm)
recreo_tests(lab recreo_lab)
# Every test that starts a thread, so that ThreadSanitizer needs only this one built.
recreo_tests(threads)
