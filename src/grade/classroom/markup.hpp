// Splits HTML or XML into tags and text. Boost's XML reader takes no HTML, and recurses without a limit.
#pragma once

#include <string>
#include <string_view>

namespace recreo::grade {

struct MarkupPiece {
  std::string tag{};              // in lower case, with `/` before an end tag; empty for text
  std::string_view attributes{};  // all that follows the tag's name, as it is written
  std::string text{};             // with its entities replaced
};

// Takes the first piece off `markup`. A comment gives an empty one.
MarkupPiece take_piece(std::string_view& markup);

}  // namespace recreo::grade
