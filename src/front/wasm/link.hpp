// The settings that the page sends, which come from its forms and links.
#pragma once

#include "games/game.hpp"

namespace recreo::wasm {

// A game's screens, in the order of their names in a request.
enum class PageScreen { play, odds, simulation };

// The settings that a link to that screen may give.
std::vector<Setting> settings_on(const About& about, PageScreen screen);

// The page's own limits, with nothing chosen.
Settings page_settings();

// Translates the keys of `typed`, which may be in either language. Throws BadInput for one that the screen
// does not use.
Settings::Values in_english(const About& about, PageScreen screen, const Json& typed);
// The same for any list of settings. Those of `all` that are not `known` belong to another screen.
Settings::Values in_english(const std::vector<Setting>& known, const std::vector<Setting>& all,
                            const Json& typed);
bool is_on(const Setting& toggle, const std::string& value);
Settings settings_from(const About& about, const Settings::Values& values);

// A form remembers names from game to game, so those that this game has no player for are left out.
Settings::Values without_spare_names(const About& about, const Json& typed);

std::string field_value(const Settings& settings, const Setting& setting);
// What the form's fields hold for a link's settings. Throws BadInput for a value that no field can hold.
Settings::Values form_values(const About& about, PageScreen screen, const Settings::Values& link);

// The name of that setting's field, or nothing.
Text field_name(const About& about, const std::string& key);

}  // namespace recreo::wasm
