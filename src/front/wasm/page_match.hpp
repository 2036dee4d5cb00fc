// One match as the page plays it. The replies have the shapes of web/src/protocol.ts.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/snakes/art.hpp"
#include "match/match.hpp"

namespace recreo::wasm {

class PageMatch {
 public:
  explicit PageMatch(std::unique_ptr<Match> match) : match_(std::move(match)) {}

  // `loaded` is the saved game that the match came from, if it did.
  Json opening(const std::string& loaded, const Text& warning);
  Json answer(const std::string& typed);
  Json advance();
  Json change_look(const std::string& look);
  Json ending();
  Json replay(int moment);
  Json review(int slide);

 private:
  [[nodiscard]] bool waits_for_watcher() const;
  [[nodiscard]] std::optional<Text> asking() const;
  Json frame(const Reply& reply);
  Json figure(int moment);

  std::unique_ptr<Match> match_;
  std::vector<Piece> shown_;                        // the pieces of the last figure
  std::optional<Spot> followed_;                    // the middle of its close-up
  std::optional<std::vector<snakes::Link>> links_;  // a race's ladders and snakes, which never change
};

}  // namespace recreo::wasm
