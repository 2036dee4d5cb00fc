// READER names the one to fuzz, as its folder in corpus/ does.
#include <cstdint>
#include <map>

#include "fuzz.hpp"
#include "system/environment.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace recreo::fuzz;
  static const auto reader =
      std::map<std::string, void (*)(std::string_view)>{
          {"answers", read_answers},     {"board", read_board},
          {"flags", read_flags},         {"map", read_map},
          {"page", read_page},           {"program", read_program},
          {"save", read_save},           {"typed", read_typed},
          {"archive", read_archive},     {"worksheet", read_worksheet},
          {"converted", read_converted}, {"record", read_record},
          {"exercise", read_exercise}}
          .at(recreo::environment({"READER"}));
  try {
    reader({reinterpret_cast<const char*>(data), size});
  } catch (const recreo::BadInput& error) {
    require(!error.message().empty());
    require_harmless(error.message());
  }
  return 0;
}
