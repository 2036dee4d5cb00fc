#include "system/files.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "text/strings.hpp"

namespace recreo {
namespace {

using namespace std::string_literals;

TEST(Encoding, DecodeFilesAsEditorsSaveThem) {
  for (const std::string& bytes :
       {"añ\nb"s,
        "\xEF\xBB\xBF"
        "añ\r\nb"s,
        "a\xF1\rb"s,
        "\xFF\xFE"
        "a\0\xF1\0\r\0\n\0b\0"s,
        "\xFE\xFF\0a\0\xF1\0\n\0b"s, "a\0\xF1\0\n\0b\0"s, "\0a\0\xF1\0\n\0b"s,
        "\xFF\xFE\0\0a\0\0\0\xF1\0\0\0\n\0\0\0b\0\0\0"s, "\0\0\0a\0\0\0\xF1\0\0\0\n\0\0\0b"s}) {
    EXPECT_EQ(decoded(bytes), "añ\nb");
  }
}

TEST(Encoding, AnyBytesDecodeToValidUtf8) {
  EXPECT_TRUE(rc::check([](const std::string& bytes) {
    const std::string text = decoded(bytes);
    RC_ASSERT(utf8(code_points(text)) == text);
    RC_ASSERT(ascii(text).size() == code_points(text).size());
  }));
}

TEST(Encoding, AsciiReadsAsItDoesAfterABom) {
  EXPECT_TRUE(rc::check([] {
    const auto text = *rc::gen::container<std::string>(rc::gen::inRange<char>(1, 127));
    RC_ASSERT(decoded(text) == decoded("\xEF\xBB\xBF" + text));
  }));
}

TEST(Encoding, Windows1252KeepsItsPunctuation) {
  EXPECT_EQ(decoded("#\x85#\r\n\x85..\xA0\r\n"), "#…#\n…..\u00A0\n");
  EXPECT_EQ(decoded("finish = \x93pass\x94"), "finish = “pass”");
}

TEST(Encoding, OneAccentAmongMuchProseIsStillUtf8) {
  for (const char* text : {"squares = 30 # pequeño\n",
                           "# El ladrón se mueve a la casilla que este mas lejos de los dos\n", "ñ", "", "."})
    EXPECT_EQ(decoded(text), text);
}

TEST(Encoding, Utf16NeedsNoBomWhateverItsLetters) {
  EXPECT_EQ(decoded("\x26\x20#\0"s), "…#");
  EXPECT_EQ(decoded("#\0\0\x25\0\x25\0\x25"s), "#───");
  EXPECT_EQ(decoded("#\0\x3D\xD8\0\xDE"s), "#😀");
}

TEST(Encoding, OneAccentAtTheEndIsWindows1252) { EXPECT_EQ(decoded("x = 1 % gan\xF3"), "x = 1 % ganó"); }

TEST(Encoding, DamageDoesNotGarbleTheRestOfUtf8) {
  EXPECT_EQ(decoded("José\nNu\xC3"), "José\nNu\uFFFD");
  EXPECT_EQ(decoded("ááááááááááá \xF1\n"), "ááááááááááá \uFFFD\n");
  const std::string zeroed_end = "José" + std::string(40, '.') + std::string(9, '\0');
  EXPECT_EQ(decoded(zeroed_end), zeroed_end);
}

TEST(Encoding, NamesAreUtf8OrInTheirCodePage) {
  EXPECT_EQ(decoded_name("P\xE9rez"), "Pérez");
  EXPECT_EQ(decoded_name("Pe\u0301rez", CodePage::dos_850), "Pérez");
  EXPECT_EQ(decoded_name("\xB5 \x90 \xD6 \xE0 \xE9 \xA4 \xC6 \xFF", CodePage::dos_850),
            "Á É Í Ó Ú ñ ã \u00A0");
}

}  // namespace
}  // namespace recreo
