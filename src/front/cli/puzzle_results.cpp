#include "front/cli/puzzle_results.hpp"

#include <fcntl.h>

#include <cerrno>

#include "core/json.hpp"
#include "front/cli/saves.hpp"
#include "games/cops/puzzles/puzzles.hpp"
#include "system/files.hpp"
#include "text/strings.hpp"

namespace recreo::cli {
namespace {

// In a folder of its own, so that the history does not take it for a game. Empty if there is no history.
std::filesystem::path results_file() {
  const std::filesystem::path folder = history_folder();
  return folder.empty() ? folder : folder / "puzzles" / "results.jsonl";
}

PuzzleResult result_in(std::string_view line) {
  const Json json = parse_json(line).value_or(Json::object());
  return {number_at(json, "puzzle", {1, cops::never}), number_at(json, "turns", {1, limits::turns}),
          number_at(json, "stars", {1, cops::most_stars})};
}

}  // namespace

std::map<int, PuzzleResult> best_results(const Invocation& invocation) {
  std::map<int, PuzzleResult> best;
  const std::string path = results_file();
  const std::string text = read_text(path, limits::save_bytes).value_or("");
  int number = 0;
  for (const std::string_view line : split(text, "\n")) {
    ++number;
    if (trimmed(line).empty()) continue;
    try {
      const PuzzleResult result = result_in(line);
      PuzzleResult& kept = best.try_emplace(result.number, result).first->second;
      kept = {result.number, std::min(kept.turns, result.turns), std::max(kept.stars, result.stars)};
    } catch (const BadInput&) {
      invocation.warn(say("line {} of \"{}\" is damaged, and is skipped.",
                          "la línea {} de «{}» está dañada y se omite.", number, path));
    }
  }
  return best;
}

int puzzle_to_play(const std::map<int, PuzzleResult>& best) {
  for (const int enough : {1, cops::most_stars}) {
    for (const cops::Puzzle& puzzle : cops::puzzles()) {
      if (!best.contains(puzzle.number) || best.at(puzzle.number).stars < enough) return puzzle.number;
    }
  }
  return 1;
}

Text keep_result(const PuzzleResult& result) {
  const std::filesystem::path path = results_file();
  make_private_folder(path.parent_path());  // if it fails, so does opening the file
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666));
  // The line end comes first, so that a line that was cut short does not spoil the next.
  const Json line{{"puzzle", result.number}, {"turns", result.turns}, {"stars", result.stars}};
  if (file && write_all(file.get(), '\n' + dump_json(line))) return {};
  return say("Warning: this result cannot be kept in \"{}\": {}.",
             "Aviso: este resultado no se puede guardar en «{}»: {}.", path.string(), reason_for(errno));
}

}  // namespace recreo::cli
