#include "front/cli/saves.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "system/environment.hpp"
#include "system/files.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::cli {
namespace {

namespace fs = std::filesystem;

std::string path_of(const std::string& operand) {
  if (!is_digits(operand)) return operand;
  const std::vector<std::string> files = history_files();
  try {
    return files[parse_whole(operand, {1, std::ssize(files)}) - 1];
  } catch (const BadInput&) {
    std::error_code error;
    if (fs::exists(operand, error)) return operand;
    if (files.empty()) {
      throw BadInput(say("There is no saved game number {}: the history is empty.",
                         "No existe la partida número {}: el historial está vacío.", operand));
    }
    throw BadInput(say("There is no saved game number {}: the history has {}. See recreo history.",
                       "No existe la partida número {}: el historial tiene {}. Consulta recreo historial.",
                       operand,
                       counted(std::ssize(files), say("game", "partida"), say("games", "partidas"))));
  }
}

}  // namespace

fs::path history_folder() {
  // The XDG specification says to ignore a relative path.
  if (const fs::path data = environment({"XDG_DATA_HOME"}); data.is_absolute()) return data / "recreo";
  const fs::path home = environment({"HOME"});
  return home.empty() ? home : home / ".local/share/recreo";
}

std::vector<std::string> history_files() {
  std::vector<std::string> files;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(history_folder(), error)) {
    std::error_code ignored;
    if (folded(entry.path().extension().string()) == ".jsonl" && entry.is_regular_file(ignored))
      files.push_back(entry.path());
  }
  if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory) {
    throw Error(say("Cannot read the folder \"{}\": {}.", "No se puede leer la carpeta «{}»: {}.",
                    history_folder().string(), reason_for(error.value())));
  }
  std::ranges::sort(files);
  return files;
}

Save open_save(const std::string& path) {
  const std::optional<std::string> text = read_text(path, limits::save_bytes);
  if (!text) {
    throw BadInput(
        say("There is no file \"{}\". Give a saved game's file, or its number in recreo history.",
            "No existe el archivo «{}». Indica el archivo de una partida o su número en recreo historial.",
            path));
  }
  try {
    Save save{load_match(*text), path};
    if (!save.warning.empty()) save.warning = joined({verbatim(path), save.warning}, ": ");
    return save;
  } catch (const BadInput& error) {
    throw error.in_file(path);
  }
}

SaveFilter unfinished_game() {
  return {say("unfinished game", "partida sin terminar"),
          [](const Match& match) { return !match.is_over(); }};
}

std::optional<Save> newest_save(const SaveFilter& filter) {
  const std::vector<std::string> files = history_files();
  for (auto file = files.rbegin(); file != files.rend(); ++file) {
    try {
      if (Save save = open_save(*file); filter.suits(*save.match)) return save;
    } catch (const BadInput&) {
      continue;  // `history` tells of damaged games
    }
  }
  return std::nullopt;
}

Save chosen_save(const Invocation& invocation, const SaveFilter& filter) {
  std::optional<Save> save =
      invocation.operands.empty() ? newest_save(filter) : open_save(path_of(invocation.operands[0]));
  if (!save) {
    throw BadInput(say("The history has no {}. Play one, or give a file.",
                       "En el historial no hay ninguna {}. Juega una o indica un archivo.", filter.name));
  }
  invocation.warn(save->warning);
  return std::move(*save);
}

Text what_save_means() {
  return say(
      "SAVE is a file, or a number from recreo history. Without it, the newest suitable game is used.",
      "PARTIDA es un archivo o un número de recreo historial. Si falta, se usa la más reciente que sirva.");
}

}  // namespace recreo::cli
