// The limits that the manual states.
#pragma once

#include <cstddef>
#include <cstdint>

namespace recreo::limits {

constexpr int board_side = 100;
constexpr int squares = 10'000;
constexpr int players = 6;
constexpr std::size_t name_letters = 20;
constexpr int kicks = 1'000;
constexpr int turns = 100'000;
constexpr int pdf_turns = 2'000;
constexpr int threads = 256;
constexpr int mebibytes = 1 << 20;  // of any allowance of memory
constexpr std::int64_t simulated_games = 1'000'000'000'000;
constexpr double simulated_draws = 1e14;          // throws or kicks that one run may be expected to take
constexpr int simulated_game_throws = 2'000'000;  // there is a count for every length up to the longest
constexpr std::size_t board_file_bytes = std::size_t{1} << 20;
constexpr std::size_t exercise_bytes = std::size_t{5} << 20;
constexpr std::size_t statement_bytes = std::size_t{1} << 20;
constexpr std::size_t save_bytes = std::size_t{32} << 20;
constexpr std::size_t typed_line_bytes = 4096;

}  // namespace recreo::limits
