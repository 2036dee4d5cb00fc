#include "system/encoding.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace recreo {

std::string decoded_name(std::string_view bytes, CodePage code_page) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> name(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(as_utf8(bytes, code_page).c_str())), std::free);
  if (!name) throw std::bad_alloc();
  return reinterpret_cast<const char*>(name.get());
}

}  // namespace recreo
