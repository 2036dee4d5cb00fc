// The lab unpacks files in TypeScript, and calls this to read them as the command line does.
#include "text/decoding.hpp"

#include "core/json.hpp"

// The text is a JSON string, which holds until the next call.
extern "C" const char* recreo_decoded(const char* bytes, std::size_t size, bool is_name_in_zip) {
  using namespace recreo;
  static std::string json;
  json = dump_json(is_name_in_zip ? as_utf8({bytes, size}, CodePage::dos_850) : decoded({bytes, size}));
  return json.c_str();
}
