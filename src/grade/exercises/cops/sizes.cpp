// Finds how to give a program M, N and P, whether it obeys them, and how to read its pictures.
#include <algorithm>

#include "grade/exercises/cops/judges.hpp"

namespace recreo::grade::cops_exam {
namespace {

constexpr int openings_tried = 5;
constexpr int most_retries = 12;
constexpr int most_cells = 400;

// The opening pictures of a few games with the same M, N and P.
struct FirstPictures {
  GameSize size;
  std::vector<PlayedGame> games{};
  std::vector<Matrix> pictures{};

  // A 60 beyond the edge makes the matrix grow, so the smallest is the one that was meant.
  [[nodiscard]] GameSize shown() const {
    GameSize least{most_cells, most_cells, size.cops};
    for (const Matrix& picture : pictures)
      least = {std::min(least.rows, picture.rows), std::min(least.cols, picture.cols), size.cops};
    return least;
  }
  [[nodiscard]] bool is_right() const { return !pictures.empty() && shown() == size; }
  [[nodiscard]] const PlayedGame& shown_game() const {
    return *std::find_if(games.begin(), games.end(),
                         [](const PlayedGame& game) { return game.first_picture.has_value(); });
  }
};

class SizeChecker {
 public:
  SizeChecker(CopsPlayer& player, ExamLog& log) : player_(player), log_(log) {}

  std::vector<GameSize> playable_sizes(GameSize asked) {
    std::vector<FirstPictures> samples{first_sample(asked)};
    asked = samples[0].size;
    const bool has_cops = player_.size_giver.has_given(2);
    const bool has_board = player_.size_giver.has_given(0) && player_.size_giver.has_given(1);
    samples.push_back(
        sample({asked.cols, asked.rows == asked.cols ? asked.rows + 1 : asked.rows, asked.cops}));
    if (asked.cops == 2) samples.push_back(sample({asked.rows, asked.cols, 1}));
    if (!samples[0].pictures.empty() && (!has_board || (!has_cops && asked.cops == 2))) {
      log_.checklist.fail("size", say("does not ask for M, N and P", "no pide M, N y P"),
                          say("Your program does not ask for all of M, N and P, nor take them as arguments.",
                              "Tu programa no pide M, N y P, ni los recibe como argumentos."));
    }
    for (const FirstPictures& one : samples) judge_board(one);
    if (log_.has_failed("size")) samples = playable(samples);
    std::erase_if(samples, [](const FirstPictures& one) { return !one.is_right(); });
    learn_palette(samples);
    std::erase_if(samples, [&](const FirstPictures& one) { return !can_read(one); });
    if (!samples.empty()) log_.checklist.pass("size");
    return mapped(samples, &FirstPictures::size);
  }

 private:
  FirstPictures sample(GameSize size, int openings = openings_tried) {
    FirstPictures sample{size};
    // A program that crashes at some starts is given more of them.
    const auto has_crashed = [](const PlayedGame& game) {
      return game.trace.ending.cause == Ending::Cause::crashed;
    };
    for (int number = 0;
         number < openings || (number < 8 * openings && std::ssize(sample.pictures) < openings &&
                               has_any(sample.games, has_crashed));
         ++number) {
      const PlayedGame& game = sample.games.emplace_back(player_.play({size, 2 * number}));
      if (game.first_picture) sample.pictures.push_back(game.matrix(*game.first_picture));
    }
    return sample;
  }

  FirstPictures first_sample(GameSize asked) {
    Conventions& conventions = player_.conventions;
    FirstPictures first = sample(asked);
    if (first.is_right()) return first;
    if (player_.size_giver.has_guessed()) {
      while (std::next_permutation(conventions.order.begin(), conventions.order.end())) {
        if (FirstPictures other = sample(asked, 2); other.is_right()) return sample(asked);
      }
    }
    if (!first.pictures.empty()) return first;
    if (first.games[0].pictures.empty()) {
      conventions.prints_board = true;
      if (FirstPictures printed = sample(asked); printed.is_right()) return judge_printed(std::move(printed));
      conventions.prints_board = false;
    }
    // It may refuse a board that small.
    if (const GameSize larger{asked.rows + 5, asked.cols + 5, asked.cops}; sample(larger, 1).is_right())
      return sample(larger);
    PlayedGame last = first.games[0];
    for (int retries = 0; retries < most_retries && player_.driver.keyboard.try_another(last.trace);
         ++retries) {
      last = player_.play({asked});
      if (last.first_picture) return sample(asked);
    }
    player_.driver.keyboard.passed_over.clear();
    const Trace& trace = first.games[0].trace;
    if (trace.ending.is_trouble()) return first;
    throw CannotCheck(joined(
        {say("The checker did not see your program show a matrix with imagesc and then ask for a move.",
             "El evaluador no vio a tu programa mostrar una matriz con imagesc y luego pedir una jugada."),
         player_.driver.keyboard.stuck_at(trace)},
        " "));
  }

  FirstPictures judge_printed(FirstPictures sample) {
    log_.checklist.fail("matrix", say("the matrix is not drawn", "no dibuja la matriz"),
                        not_there_yet(say("show the matrix with imagesc. Your program only prints it.",
                                          "muestra la matriz con imagesc. Tu programa solo la imprime.")));
    return sample;
  }

  void judge_board(const FirstPictures& sample) {
    if (sample.pictures.empty()) {
      if (!sample.games[0].has_trouble()) {
        return log_.checklist.unknown(
            "size", say("{} your program shows no board.", "{} tu programa no muestra ningún tablero.",
                        with_size(sample.size)));
      }
      const PlayedGame& game = log_.games.emplace_back(sample.games[0]);
      if (game.trace.ending.cause != Ending::Cause::syntax) log_.blame("size", game);
    } else if (!sample.is_right()) {
      const PlayedGame& game = sample.shown_game();
      const Matrix& matrix = game.matrix(*game.first_picture);
      log_.fail_at("size", game, *game.first_picture,
                   say("the board has the wrong size", "el tablero tiene un tamaño incorrecto"),
                   say("your board has {} rows and {} columns.", "tu tablero tiene {} filas y {} columnas.",
                       matrix.rows, matrix.cols));
    }
  }

  // Whether the cells round an M×N board with that margin all have one value, as a wall has.
  static bool has_spare_cells(const FirstPictures& sample, int margin) {
    const cops::Board board = sample.size.rules().board;
    std::set<double> spare;
    for (const Matrix& picture : sample.pictures) {
      if (picture.rows < board.rows() + margin || picture.cols < board.cols() + margin) return false;
      count_steps(picture.values.size());
      for (int i = 0; i < std::ssize(picture.values); ++i) {
        if (!board.contains({i / picture.cols + 1 - margin, i % picture.cols + 1 - margin}))
          spare.insert(picture.values[i]);
      }
    }
    return spare.size() == 1;
  }

  // After `size` has failed, the other checks use the part of the matrix that is played on. Failing that they
  // ask for a square board, where M and N cannot be mixed up, and take the one that they get.
  std::vector<FirstPictures> playable(std::vector<FirstPictures> samples) {
    const FirstPictures* const shown =
        first_where(samples, [](const auto& one) { return !one.pictures.empty(); });
    if (shown == nullptr ||
        !has_any(samples, [](const auto& one) { return !one.pictures.empty() && !one.is_right(); }))
      return samples;
    for (const int margin : {1, 0}) {
      if (!has_spare_cells(sample(shown->size, 4 * openings_tried), margin)) continue;
      player_.conventions.margin = margin;
      return mapped(samples, [&](const FirstPictures& one) { return sample(one.size); });
    }
    const int side = (shown->size.rows + shown->size.cols) / 2;
    const GameSize board = sample({side, side, shown->size.cops}).shown();
    if (board.rows * board.cols > most_cells || std::min(board.rows, board.cols) < 3) return {};
    player_.conventions.excess = {board.rows - side, board.cols - side};
    samples.erase(samples.begin() + 1);
    return mapped(samples, [&](const FirstPictures& one) {
      return sample({board.rows, board.cols, one.size.cops});
    });
  }

  void learn_palette(const std::vector<FirstPictures>& samples) {
    std::array<std::vector<Matrix>, 2> pictures;
    for (const FirstPictures& one : samples)
      pictures[one.size.cops - 1] = std::move(pictures[one.size.cops - 1]) + one.pictures;
    player_.conventions.palette = log_.palette = palette_of(pictures[0], pictures[1]);
  }

  bool can_read(const FirstPictures& sample) {
    const Palette& palette = log_.palette;
    const bool has_second = has_any(sample.pictures, [&](const Matrix& matrix) {
      return cells_with(matrix, palette.cops[1]).size() == (palette.has_twins() ? 2U : 1U);
    });
    const auto reads_with = [&](int cop_count) {
      return has_any(sample.pictures, [&](const Matrix& matrix) {
        return position_in(matrix, palette, {sample.size.rules().board, cop_count}).has_value();
      });
    };
    const PlayedGame& game = sample.shown_game();
    if ((reads_with(1) || reads_with(2)) && has_second != (sample.size.cops == 2)) {
      log_.fail_at("size", game, *game.first_picture,
                   say("the number of cops is not P", "el número de policías no es P"),
                   has_second ? say("your board shows two cops.", "tu tablero muestra dos policías.")
                              : say("your board shows one cop.", "tu tablero muestra un solo policía."));
      return false;
    }
    if (reads_with(sample.size.cops)) return true;
    log_.fail_at(
        "matrix", game, *game.first_picture,
        say("a piece does not have its own value", "una pieza no tiene su propio valor"),
        say("the matrix should have one 0 for cop 1, one 100 for the robber and, if there is a cop 2, one 25.",
            "la matriz debería tener un 0 para el policía 1, un 100 para el ladrón y, si hay policía 2, un 25."));
    return false;
  }

  CopsPlayer& player_;
  ExamLog& log_;
};

}  // namespace

std::vector<GameSize> playable_sizes(CopsPlayer& player, GameSize asked, ExamLog& log) {
  return SizeChecker(player, log).playable_sizes(asked);
}

}  // namespace recreo::grade::cops_exam
