// Finding and opening saved games.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "front/cli/invocation.hpp"
#include "match/save.hpp"

namespace recreo::cli {

// Empty if neither XDG_DATA_HOME nor HOME says where.
std::filesystem::path history_folder();

// Oldest first. A game's number is its place here, from 1, so new games leave the numbers as they are.
std::vector<std::string> history_files();

struct Save : Loaded {
  std::string path;
};

// Throws BadInput that names the file.
Save open_save(const std::string& path);

// Which saved games a command can use, and what to call them when there is none.
struct SaveFilter {
  Text name = say("saved game", "partida guardada");
  bool (*suits)(const Match&) = [](const Match&) { return true; };
};

SaveFilter unfinished_game();

std::optional<Save> newest_save(const SaveFilter& filter);

// The one that the operand names, or else the newest that suits. Warns of a torn last line.
Save chosen_save(const Invocation& invocation, const SaveFilter& filter = {});

Text what_save_means();

}  // namespace recreo::cli
