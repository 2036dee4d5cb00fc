# Emscripten's own toolchain file, wherever the Emscripten on PATH keeps it.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten_root OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT emscripten_root)
  message(FATAL_ERROR "The page needs Emscripten, and its em-config is not on PATH.")
endif()
include("${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake")
