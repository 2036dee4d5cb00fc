// A notebook, a Live Script's document or Moodle's online text, told apart by how it begins.
#include "fuzz.hpp"
#include "grade/classroom/conversion.hpp"
#include "grade/classroom/hand_in.hpp"

namespace recreo::fuzz {

void read_converted(std::string_view text) {
  const char* const name = text.starts_with('{')    ? "a.ipynb"
                           : text.starts_with("<?") ? "a.mlx"
                                                    : "onlinetext.html";
  const Unpacked file = grade::converted(name, text);
  require(utf8(code_points(file.content)) == file.content);
  const grade::HandIn work = grade::hand_in_of({}, grade::previews_of({file}), {say("game", "juego")});
  require(work.obstacle.empty() != work.submission.files.empty());
  for (const Text& note : work.notes + std::vector{work.obstacle}) require_harmless(note);
  for (const grade::SubmittedFile& written : work.submission.files) require_inside(written.name);
}

}  // namespace recreo::fuzz
