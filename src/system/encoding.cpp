#include "system/encoding.hpp"

#include <unicode/normalizer2.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>

#include "text/strings.hpp"

namespace recreo {
namespace {

// ICU recognises Unicode well, but it tells code pages apart by their prose, which a map or a board lacks.
// Its first choice would take some UTF-8 for Latin-1, and some Windows-1252 for UTF-16.
const char* encoding_of(std::string_view bytes) {
  constexpr int mere_guess = 10;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
  int count = 0;
  const UCharsetMatch** const matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (int i = 0; i < count && ucsdet_getConfidence(matches[i], &status) > mere_guess; ++i) {
    const char* const name = ucsdet_getName(matches[i], &status);
    if (std::string_view(name).starts_with("UTF")) return name;
  }
  return "windows-1252";
}

}  // namespace

std::string decoded(std::string_view bytes) {
  // Detection costs more than opening a saved game does, and ASCII needs none.
  if (std::ranges::all_of(bytes, [](unsigned char byte) { return byte > 0 && byte < 0x80; }))
    return with_plain_line_ends(std::string(bytes));
  const icu::UnicodeString letters(bytes.data(), static_cast<int>(bytes.size()), encoding_of(bytes));
  std::string text;
  letters.tempSubString(letters.startsWith(u'\uFEFF') ? 1 : 0).toUTF8String(text);
  return with_plain_line_ends(std::move(text));
}

std::string decoded_name(std::string_view bytes, const char* code_page) {
  const bool is_utf8 = utf8(code_points(bytes)) == bytes;
  const icu::UnicodeString letters(bytes.data(), static_cast<int>(bytes.size()),
                                   is_utf8 ? "UTF-8" : code_page);
  UErrorCode status = U_ZERO_ERROR;
  std::string name;
  return icu::Normalizer2::getNFCInstance(status)->normalize(letters, status).toUTF8String(name);
}

}  // namespace recreo
