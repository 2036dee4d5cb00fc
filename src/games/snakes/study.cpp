#include "games/snakes/study.hpp"

#include <array>

#include "games/snakes/words.hpp"
#include "text/phrases.hpp"

namespace recreo::snakes {

Text described(const Board& board, int players) {
  const auto some = [](std::size_t count, const Text& one, const Text& many) {
    return count == 0 ? Text{} : counted(static_cast<std::int64_t>(count), one, many);
  };
  const Text parts =
      joined({counted(board.squares, say("square", "casilla"), say("squares", "casillas")),
              some(board.prizes.size(), say("prize", "premio"), say("prizes", "premios")),
              some(board.setbacks.size(), say("setback", "castigo"), say("setbacks", "castigos")),
              some(board.jumps.size(), say("jump", "salto"), say("jumps", "saltos")),
              board.start == 0 ? Text{} : say("start on {}", "salida en la {}", board.start)},
             ", ");
  return say("Snakes and Ladders for {}: {}. {}", "Escaleras y Serpientes para {}: {}. {}",
             counted(players, say("player", "jugador"), say("players", "jugadores")), parts,
             rules_in_force(board));
}

Text seat_wins(int seat) {
  const std::array<Text, limits::players> ordinals{say("First", "primero"), say("Second", "segundo"),
                                                   say("Third", "tercero"), say("Fourth", "cuarto"),
                                                   say("Fifth", "quinto"),  say("Sixth", "sexto")};
  return say("{} to throw wins", "Gana el {} en lanzar", ordinals[seat]);
}

Text mean_throws_name(int players) {
  return players == 1 ? say("Mean throws", "Media de tiradas")
                      : say("Mean throws in all", "Media de tiradas en total");
}

sampling::Quantity throws_of(sampling::Distribution total, int players) {
  return {players == 1
              ? say("Throws that one player needs", "Tiradas que necesita un jugador")
              : say("Throws in a game of {} players", "Tiradas en una partida de {} jugadores", players),
          say("Throws", "Tiradas"), std::move(total)};
}

}  // namespace recreo::snakes
