// No detector is used: ICU's, uchardet and chardet guess from prose, and misread maps, boards and short
// programs.
#include "text/decoding.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <optional>

#include "text/strings.hpp"

namespace recreo {
namespace {

// The letters from byte 0x80 on. Where a table ends, the rest are Latin-1's. Browsers have no code page 850.
constexpr std::u32string_view windows_1252_letters = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
constexpr std::u32string_view dos_850_letters =
    U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
    U"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";

// The four ways to store UTF-32 and UTF-16.
struct WideForm {
  std::size_t width;
  bool is_big_endian;

  [[nodiscard]] char32_t unit(std::string_view bytes, std::size_t index) const {
    char32_t value = 0;
    for (std::size_t i = 0; i < width; ++i)
      value =
          value << 8 | static_cast<unsigned char>(bytes[index * width + (is_big_endian ? i : width - 1 - i)]);
    return value;
  }
};

// The form that first comes upon a BOM or a Latin-1 letter. The letter has a zero byte, which other text
// lacks.
std::optional<WideForm> wide_form_of(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 30);
  for (std::size_t index = 0; index < start.size() / 2; ++index) {
    for (const WideForm form : {WideForm{4, false}, {4, true}, {2, false}, {2, true}}) {
      const char32_t unit = index < start.size() / form.width ? form.unit(start, index) : 0;
      if (unit == 0xFEFF || (unit > 0 && unit <= 0xFF)) return form;
    }
  }
  return std::nullopt;
}

// A file that is cut within its last letter, or has one stray byte for more than ten accents, is still UTF-8.
bool is_damaged_utf8(std::string_view bytes) {
  if (utf8::is_valid(bytes)) return false;
  const std::u32string letters = code_points(without_last_letter(bytes));
  const auto stray = std::count(letters.begin(), letters.end(), U'\uFFFD');
  const auto not_ascii =
      std::count_if(letters.begin(), letters.end(), [](char32_t letter) { return letter >= 0x80; });
  return not_ascii - stray > 10 * stray;
}

std::string converted(std::string_view bytes) {
  if (const std::optional<WideForm> form = wide_form_of(bytes)) {
    std::u32string units;
    while (units.size() < bytes.size() / form->width) units += form->unit(bytes, units.size());
    try {
      return form->width == 4 ? utf8::utf32to8(units)
                              : utf8::utf16to8(std::u16string(units.begin(), units.end()));
    } catch (const utf8::exception&) {
      return as_utf8(bytes, CodePage::windows_1252);  // it only began like text
    }
  }
  return is_damaged_utf8(bytes) ? utf8::replace_invalid(bytes) : as_utf8(bytes, CodePage::windows_1252);
}

}  // namespace

std::string decoded(std::string_view bytes) {
  const std::string text = converted(bytes);
  return with_plain_line_ends(text.substr(utf8::starts_with_bom(text) ? 3 : 0));
}

std::string as_utf8(std::string_view bytes, CodePage code_page) {
  if (utf8::is_valid(bytes)) return std::string(bytes);
  const std::u32string_view table = code_page == CodePage::dos_850 ? dos_850_letters : windows_1252_letters;
  std::u32string letters;
  for (const unsigned char byte : bytes)
    letters += byte >= 0x80 && byte - 0x80U < table.size() ? table[byte - 0x80] : byte;
  return utf8(letters);
}

}  // namespace recreo
