#include "front/play/menu.hpp"

#include <array>
#include <utility>

#include "core/error.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::play {
namespace {

terminal::Panel banner() {
  constexpr int letter_width = 8;
  constexpr std::array<std::string_view, 5> rows{
      "####    ######    ####  ####    ######   #### ", "##  ##  ##      ##      ##  ##  ##      ##  ##",
      "####    ####    ##      ####    ####    ##  ##", "##  ##  ##      ##      ##  ##  ##      ##  ##",
      "##  ##  ######    ####  ##  ##  ######   #### "};
  terminal::Panel panel;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int col = 0; col < std::ssize(rows[row]); ++col) {
      const int letter = col / letter_width;
      if (rows[row][col] == '#') panel.write(row, 2 + col, "█", {.ink = jet(0.22 + 0.13 * letter)});
    }
  }
  return panel;
}

Screen list_of_games(MenuOffers offers) {
  Table table;
  for (std::size_t i = 0; i < games().size(); ++i) {
    const About& about = games()[i].about;
    table.rows.push_back({whole(i + 1), about.title, about.rules});
  }
  table.rows.push_back({say("p", "r"), say("Puzzles", "Retos"),
                        say("Short chases that each teach one idea. The first teaches the game.",
                            "Persecuciones cortas; cada una enseña una idea. La primera enseña a jugar.")});
  if (offers.resume)
    table.rows.push_back(
        {verbatim("c"), say("Continue", "Continuar"),
         say("Go on with your last unfinished game.", "Sigue con tu última partida sin terminar.")});
  table.rows.push_back({say("es", "en"), say("Español", "English")});
  table.rows.push_back({verbatim("q"), say("Quit", "Salir")});
  Table names = table;
  for (std::vector<Text>& row : names.rows) row.resize(2);
  return {.banner = banner(), .report = {std::move(table)}, .brief = {std::move(names)}};
}

// Asks until `read` takes the answer, which it refuses by throwing BadInput. Nothing if the player leaves.
template <class Read>
auto ask_until_valid(UserInterface& ui, const Text& question, Read read)
    -> std::optional<decltype(read(std::string()))> {
  while (true) {
    const Input input = ui.ask(question);
    if (asks_to_leave(input)) return std::nullopt;
    try {
      if (input.kind == Input::Kind::line) return read(folded(input.text));
    } catch (const BadInput& error) {
      ui.tell({error.message()}, styles::warning);
    }
  }
}

MenuChoice choice_in(const std::string& word, MenuOffers offers, Language language) {
  if (offers.resume && word == "c") return {MenuChoice::Kind::resume};
  if (word == say("p", "r").in(language) || say("puzzles", "retos").is_spelled(word))
    return {MenuChoice::Kind::puzzles};
  if (word == say("es", "en").in(language)) return {MenuChoice::Kind::other_language};
  for (std::size_t i = 0; i < games().size(); ++i) {
    if (word == std::to_string(i + 1) || games()[i].about.name.is_spelled(word)) {
      return {MenuChoice::Kind::play, &games()[i]};
    }
  }
  throw BadInput(say("Type the number of a game, from 1 to {}, or q to quit.",
                     "Escribe el número de un juego, de 1 a {}, o q para salir.", games().size()));
}

std::optional<MenuChoice> ask_game(UserInterface& ui, MenuOffers offers) {
  ui.show(list_of_games(offers));
  std::optional<MenuChoice> choice =
      ask_until_valid(ui, say("Choose a game: ", "Elige un juego: "),
                      [&](const std::string& word) { return choice_in(word, offers, ui.language()); });
  ui.forget_messages();
  return choice;
}

// False if the player leaves.
bool ask_settings(UserInterface& ui, const About& about, Settings::Values& settings) {
  Table answers;
  for (const Setting& question : about.settings) {
    if (question.offer != Offer::menu) continue;
    if (ui.is_full_screen())
      ui.show({.banner = banner(), .report = {Heading{about.title}, Paragraph{about.rules}, answers}});
    const Text prompt =
        say("{} ({} to {}; Enter for {}): ", "{} (de {} a {}; Enter para {}): ", question.label,
            question.range.least, question.range.most, question.usual);
    const auto value = ask_until_valid(ui, prompt, [&](const std::string& word) {
      return parse_whole(word.empty() ? question.usual : word, question.range);
    });
    if (!value) return false;
    settings[question.key()] = std::to_string(*value);
    answers.rows.push_back({question.label, whole(*value)});
    ui.forget_messages();
  }
  return true;
}

}  // namespace

MenuChoice ask_menu(UserInterface& ui, MenuOffers offers, const GameEntry* chosen) {
  while (true) {
    std::optional<MenuChoice> choice = MenuChoice{MenuChoice::Kind::play, std::exchange(chosen, nullptr)};
    if (choice->game == nullptr) choice = ask_game(ui, offers);
    if (!choice) return {};
    if (choice->game != nullptr && !ask_settings(ui, choice->game->about, choice->settings)) continue;
    const bool plays = choice->kind != MenuChoice::Kind::other_language;
    if (plays && offers.window && ui.confirm(say("Open a window as well?", "¿Abrir también una ventana?")))
      choice->settings.emplace("window", "");
    return *choice;
  }
}

}  // namespace recreo::play
