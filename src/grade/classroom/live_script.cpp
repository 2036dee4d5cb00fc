#include "grade/classroom/live_script.hpp"

#include "grade/classroom/conversion.hpp"
#include "grade/classroom/markup.hpp"
#include "text/strings.hpp"

namespace recreo::grade {

std::string code_of_live_script(std::string_view xml, std::string_view name) {
  if (!trimmed(xml).ends_with("</w:document>")) {
    throw BadInput(say("\"{}\" is damaged, or is not a Live Script. Get a new copy of it.",
                       "«{}» está dañado o no es un Live Script. Consigue otra copia.", name));
  }
  std::string code;
  bool in_code = false;
  bool in_text = false;
  int fallbacks = 0;  // which repeat a block with a slider or a button, for older versions of MATLAB
  while (!xml.empty()) {
    const MarkupPiece piece = take_piece(xml);
    const bool is_empty_element = piece.attributes.ends_with('/');
    if (piece.tag == "mc:fallback" && !is_empty_element) ++fallbacks;
    if (piece.tag == "/mc:fallback") --fallbacks;
    if (fallbacks > 0) continue;
    if (piece.tag == "w:pstyle") {
      in_code = piece.attributes.find("\"code\"") != std::string_view::npos;
    } else if (piece.tag == "w:t" || piece.tag == "/w:t") {
      in_text = piece.tag == "w:t" && !is_empty_element;
    } else if (in_code && piece.tag == "/w:p") {
      code += '\n';
      in_code = false;
    } else if (in_code && in_text) {
      code += piece.text;
    }
    require_source_size(code.size(), name);
  }
  return with_plain_line_ends(code);
}

}  // namespace recreo::grade
