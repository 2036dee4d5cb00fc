# Makes core.js and checker.js, each with its .wasm, at the top of the build folder. It is included from src/.

# Random123 refuses a processor that it does not know. For RISC-V it uses plain C, which suits WebAssembly too.
set_source_files_properties(core/dice.cpp PROPERTIES COMPILE_DEFINITIONS __riscv SKIP_PRECOMPILE_HEADERS ON)

# The page is built for size, but for the loops that a player waits on.
set_source_files_properties(${hot_loops} PROPERTIES COMPILE_OPTIONS -O2)

# web/src/worker.ts is the other side of these names.
set(imports "${CMAKE_CURRENT_SOURCE_DIR}/front/wasm/imports.js")
add_executable(core front/wasm/exports.cpp)
target_link_libraries(core PRIVATE recreo_wasm)
recreo_effort(core full)
target_link_options(core PRIVATE
  --no-entry "SHELL:--js-library \"${imports}\""
  -sEXPORTED_FUNCTIONS=_recreo_inbox,_recreo_call -sEXPORTED_RUNTIME_METHODS=UTF8ToString,writeArrayToMemory
  -sMODULARIZE -sEXPORT_NAME=createCore -sENVIRONMENT=worker -sINCOMING_MODULE_JS_API=wasmBinary
  -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
set_target_properties(core PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" LINK_DEPENDS "${imports}")

# The lab's checker, whose other side is web/lab/worker/checker.ts.
set(imports "${CMAKE_CURRENT_SOURCE_DIR}/front/lab/imports.js")
add_executable(checker front/lab/exports.cpp)
target_link_libraries(checker PRIVATE recreo_lab)
recreo_effort(checker full)
target_link_options(checker PRIVATE
  --no-entry "SHELL:--js-library \"${imports}\""
  -sEXPORTED_FUNCTIONS=_recreo_inbox,_recreo_call,_recreo_reply_size,_recreo_hear
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,HEAPU8
  -sMODULARIZE -sEXPORT_NAME=createChecker -sENVIRONMENT=worker -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
set_target_properties(checker PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" LINK_DEPENDS "${imports}")
