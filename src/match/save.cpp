#include "match/save.hpp"

#include <algorithm>
#include <limits>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/limits.hpp"
#include "match/games.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo {
namespace {

constexpr const char* format_name = "recreo-save";
const std::vector<std::string> event_names{"move", "undo", "hint"};

// Not a save, or one from a newer version. Unlike damage, it is reported without a line number.
struct UnsupportedSave : BadInput {
  using BadInput::BadInput;
};

UnsupportedSave not_a_save() {
  return UnsupportedSave(
      say("This is not a saved game of Recreo.", "Esto no es una partida guardada de Recreo."));
}

std::string date_in(const Json& header) {
  constexpr std::string_view shape = "0000-00-00T00:00:00Z";
  std::string date = string_at(header, "date");
  const auto fits = [](char letter, char wanted) {
    return wanted == '0' ? letter >= '0' && letter <= '9' : letter == wanted;
  };
  if (!std::equal(date.begin(), date.end(), shape.begin(), shape.end(), fits)) {
    throw BadInput(say("\"date\" must look like 2030-01-31T12:00:00Z.",
                       "«date» debe tener la forma 2030-01-31T12:00:00Z."));
  }
  return date;
}

std::unique_ptr<Match> open_header(const std::optional<Json>& header) {
  if (!header || !header->contains("format") || (*header)["format"] != format_name) throw not_a_save();
  const int version = number_at(*header, "version", {1, std::numeric_limits<int>::max()});
  if (version > save_version) {
    throw UnsupportedSave(say(
        "It was saved by a newer version of Recreo (format {}; this one reads up to {}). Update Recreo to open it.",
        "Se guardó con una versión más nueva de Recreo (formato {}; esta lee hasta el {}). Actualiza Recreo para abrirla.",
        version, save_version));
  }
  const GameEntry& game = games()[choice_at(*header, "game", game_keys())];
  const auto seed = static_cast<Seed>(whole_in(member(*header, "seed"), "seed", seed_setting.range));
  return game.load(member(*header, "setup"), seed, date_in(*header));
}

// False for a last line that was cut short.
bool read_line(Loaded& loaded, std::string_view line, bool has_line_end) {
  const std::optional<Json> json = parse_json(line);
  if (!loaded.match) {
    loaded.match = open_header(json);
  } else if (json) {
    loaded.match->restore(*json);
  } else if (has_line_end) {
    throw BadInput(say("It is not valid JSON.", "No es JSON válido."));
  }
  return json.has_value();
}

}  // namespace

std::string header_line(const About& about, Seed seed, const std::string& date, const Json& setup) {
  return dump_json({{"format", format_name},
                    {"version", save_version},
                    {"game", about.key()},
                    {"date", date},
                    {"seed", seed},
                    {"setup", setup}}) +
         '\n';
}

std::string event_line(SavedEvent event, const Json& details) {
  Json line{{"event", event_names[static_cast<int>(event)]}};
  line.update(details);
  return dump_json(line) + '\n';
}

SavedEvent event_kind(const Json& event) {
  return static_cast<SavedEvent>(choice_at(event, "event", event_names));
}

Loaded load_match(std::string_view save) {
  if (save.size() > limits::save_bytes) {
    throw BadInput(say("A saved game is at most {}.", "Una partida guardada ocupa como máximo {}.",
                       mebibytes(limits::save_bytes)));
  }
  Loaded loaded{.text = std::string(save)};
  std::string& text = loaded.text;
  for (std::size_t begin = 0, number = 1; begin < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    const std::string_view line = trimmed(std::string_view(text).substr(begin, end - begin));
    try {
      if (!line.empty() && !read_line(loaded, line, end < text.size())) {
        loaded.warning = say("Its last line was cut short, and is dropped.",
                             "Su última línea quedó incompleta y se descarta.");
        text.resize(begin);
      }
    } catch (const UnsupportedSave&) {
      throw;
    } catch (const BadInput& error) {
      throw BadInput(say("The saved game is damaged at line {}. {}",
                         "La partida guardada está dañada en la línea {}. {}", number, error.message()));
    }
    begin = end + 1;
  }
  if (!loaded.match) throw not_a_save();
  if (!text.ends_with('\n')) text += '\n';
  return loaded;
}

}  // namespace recreo
