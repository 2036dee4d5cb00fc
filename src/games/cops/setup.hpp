// Makes the rules, the start and the table from the settings. Everything here throws BadInput.
#pragma once

#include <optional>
#include <vector>

#include "games/cops/rules.hpp"
#include "games/cops/settings.hpp"
#include "games/cops/solver/table.hpp"

namespace recreo::cops {

// The table of perfect play would take more memory than is allowed.
class NoRoomForTable : public BadInput {
 public:
  using BadInput::BadInput;
};

void require_room(const Rules& rules);

Rules rules_from(const Settings& settings);
Rules rules_on(Board board, const Settings& settings);  // ignores the settings' own board

std::optional<Position> start_from(const Settings& settings, const Rules& rules);

// `cells` are the cops' and then the robber's. Throws unless they are distinct floor cells.
Position checked_position(const Rules& rules, const std::vector<Cell>& cells, const std::string& key = {});

// Both refuse a table that does not fit the `memory` setting. The first only estimates it.
void require_table(const Rules& rules, const Settings& settings);
Solution solve_within_memory(const Rules& rules, const Settings& settings, const Work& work);

BadInput no_such_robber(const Settings& settings);

}  // namespace recreo::cops
