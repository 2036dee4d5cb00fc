#include "grade/exercises/own/model.hpp"

#include "grade/exercises/own/wording.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade::own {
namespace {

constexpr int games_of_a_survey = 24;
constexpr std::size_t most_answers = 2000;
constexpr std::size_t most_guessed_answers = 40;

std::string guess_at(const OutputLines& screen, std::size_t turn) {
  std::vector<std::string> guesses{"5", "3", "10", "1", "2", "20", "0", "-1"};
  const Guesses found = guesses_for(screen, Phase::leaving, {});
  // Words that the question offers come first, but not the keys that are tried for any question.
  for (std::size_t i = 0; i < found.answers.size() && !found.answers[i].empty() && i < 2; ++i)
    guesses.insert(guesses.begin(), found.answers[i]);
  return guesses[turn % guesses.size()];
}

}  // namespace

class Model::Player final : public Examiner {
 public:
  Player(Model& model, RecordedGame record) : game{{}, std::move(record)}, model_(model) {}

  std::optional<double> quantile(const Draw& draw, const Trace& so_far) override {
    if (std::ssize(game.record.steps) == most_steps) return std::nullopt;
    auto& sources = model_.sources_;
    const auto [known, is_new] = model_.sources_by_key_.emplace(
        draw.key(), static_cast<int>(std::min(sources.size(), most_sources - 1)));
    if (is_new && sources.size() < most_sources) sources.push_back({draw.low, draw.count});
    game.record.steps += static_cast<char>('a' + known->second);
    game.played.draws.push_back(so_far.events.size());
    last_enter.clear();
    if (known->second == loaded_source && loading.covers(loaded_++)) return loading.quantile;
    return quantile_of(game.record.number, game.record.lean, game.played.draws.size() - 1);
  }

  std::optional<std::string> answer(const Prompt& prompt, const Trace& so_far) override {
    const OutputLines screen = lines_of(so_far.screen());
    if (++answers_ > most_answers || std::ssize(game.record.steps) == most_steps ||
        model_.asked_.size() > 2 * most_questions)
      return std::nullopt;
    Asked& asked = model_.asked_at(prompt, screen);
    asked.recurs = !seen_.insert(asked.key).second || asked.recurs;
    last_enter = asked.entry < 0 ? prompt.site.key() : "";
    if (asked.entry < 0) return "";
    if (asked.entry >= std::ssize(model_.entries_) || (model_.is_asking_ && asked.question.answers.empty())) {
      if (++guesses_ > most_guessed_answers) return std::nullopt;
      return guess_at(screen, static_cast<std::size_t>(game.record.number) + again_[asked.key]++);
    }
    const Answers& answers = model_.entries_[asked.entry];
    if (asked.place < 0) return answers.at(0);
    game.record.steps += static_cast<char>('A' + asked.place);
    game.played.questions.push_back(so_far.events.size());
    return answers.in(game.record.setup, asked.question.stream, numbers_[asked.question.stream]++);
  }

  Game game;
  std::string last_enter;  // its site, if that was the last step
  int loaded_source = -1;
  Loading loading;

 private:
  Model& model_;
  std::size_t answers_ = 0;
  std::size_t guesses_ = 0;
  std::size_t loaded_ = 0;
  std::set<std::string> seen_;
  std::map<std::string, std::size_t> again_;
  std::map<int, int> numbers_;  // of each stream's answers so far
};

Model::Asked& Model::asked_at(const Prompt& prompt, const OutputLines& screen) {
  const OutputLine line = prompt_in(screen);
  const std::string site = prompt.site.key();
  const std::string shape = line.shape();
  const std::string key = identity_ == Identity::site                      ? site
                          : identity_ == Identity::words && !shape.empty() ? shape
                                                                           : site + ' ' + shape;
  for (Asked& asked : asked_) {
    if (asked.key == key) return asked;
  }
  const Guesses::Kind kind = guesses_for(screen, Phase::opening, {}).kind;
  const std::size_t entry = entries_taken();
  const bool has_entry = entry < entries_.size();
  const bool is_for_enter = kind == Guesses::Kind::key && !not_for_enter_.contains(site);
  Asked asked{{line.shown()}, key};
  if (!is_for_enter || (!is_asking_ && has_entry && entries_[entry].size() == 0))
    asked.entry = static_cast<int>(entry);
  if (asked.entry >= 0 && has_entry) {
    const Answers& answers = entries_[entry];
    const bool is_words = std::ssize(answers.words()) == answers.size();
    const bool is_incidental = (is_words && kind == Guesses::Kind::name) ||
                               (answers.size() <= 1 && (is_words || kind == Guesses::Kind::choice));
    asked.question.answers = answers.text();
    if (!is_incidental) asked.question.stream = asked.place = static_cast<int>(questions().size());
  }
  return asked_.emplace_back(std::move(asked));
}

std::size_t Model::entries_taken() const {
  return std::count_if(asked_.begin(), asked_.end(), [](const Asked& asked) { return asked.entry >= 0; });
}

Model::Game Model::try_game(int number, int setup, Lean lean, Watch watch) {
  Player player(*this, {number, setup, lean});
  player.watch = watch;
  Played& played = player.game.played;
  played.trace = program_.play({}, player);
  played.has_ended = played.trace.ending.cause == Ending::Cause::finished;
  if (!played.has_ended && !player.last_enter.empty()) not_for_enter_.insert(player.last_enter);
  return std::move(player.game);
}

void Model::survey(Identity identity) {
  identity_ = identity;
  for (std::size_t doubted = SIZE_MAX; doubted != not_for_enter_.size();) {
    doubted = not_for_enter_.size();
    asked_.clear();
    sources_.clear();
    sources_by_key_.clear();
    for (int number = 0; number < games_of_a_survey; ++number) {
      const Played game = try_game(number, number, Lean::none, Watch::never).played;
      // Such games are dear, and more of them would tell nothing.
      if (game.trace.ending.never_ends() || game.draws.size() > most_steps / 2) break;
    }
  }
}

Model::Model(Student& program, std::vector<Answers> entries, bool is_asking)
    : program_(program), entries_(std::move(entries)), is_asking_(is_asking) {
  if (program.parameters().empty()) return;
  throw BadInput(
      say("The model is a function with parameters. Make it a program that asks for their values.",
          "El modelo es una función con parámetros. Conviértelo en un programa que pregunte sus valores."));
}

Model::Model(Student& program, std::vector<Answers> entries) : Model(program, std::move(entries), false) {
  for (const Identity identity : {Identity::site, Identity::site_and_words, Identity::words}) {
    survey(identity);
    if (entries_taken() == entries_.size()) break;
  }
  require_covered();
  // An entry that is left over may be for a question that few games reach.
  if (entries_taken() < entries_.size()) survey(Identity::site);
  for (Asked& later : asked_) {
    const Asked* const first = first_where(asked_, [&](const Asked& other) {
      return other.place >= 0 && other.question.answers == later.question.answers;
    });
    if (later.place >= 0 && later.recurs && !first->recurs) later.question.stream = first->question.stream;
  }
}

std::vector<std::string> Model::questions_of(Student& program, std::vector<Answers> entries) {
  Model model(program, std::move(entries), true);
  model.survey(Identity::words);
  return mapped(model.all_questions(), &Question::words);
}

void Model::require_covered() const {
  const Asked* const open =
      first_where(asked_, [&](const Asked& asked) { return asked.entry >= std::ssize(entries_); });
  if (open == nullptr) return;
  const std::string& words = open->question.words;
  throw BadInput(
      say("The model asks {}, and nothing says what to type there. It is question number {}, and each needs its entry, such as 10..30 or heads,tails.",
          "El modelo pregunta {} y no se indica qué escribir ahí. Es la pregunta número {}, y cada una necesita su entrada, como 10..30 o cara,sello.",
          words.empty() ? say("for a value with no words", "un valor sin palabras") : quote(words),
          open->entry + 1),
      inputs_setting.key());
}

void Model::require_entries_used() const {
  if (entries_taken() >= entries_.size()) return;
  throw BadInput(
      say("The model asks {}, so {} is one entry too many. A question in a loop counts once.",
          "El modelo hace {}, así que sobra la entrada {}. Una pregunta dentro de un bucle cuenta una sola vez.",
          counted(static_cast<std::int64_t>(entries_taken()), say("question", "pregunta"),
                  say("questions", "preguntas")),
          quote(entries_[entries_taken()].text())),
      inputs_setting.key());
}

Model::Game Model::play(int number, int setup, Lean lean, Watch watch) {
  Game game = try_game(number, setup, lean, watch);
  require_covered();
  if (game.played.has_ended) return game;
  const Ending& ending = game.played.trace.ending;
  const Text what =
      ending.is_trouble()
          ? diagnosis_of(ending)
          : say("Your program never ends, or its games are too long: it goes on after {} draws and {} answers. If an answer is to end it, the inputs must have that answer.",
                "Tu programa no termina nunca, o sus partidas son demasiado largas: sigue tras {} sorteos y {} respuestas. Si termina con cierta respuesta, las entradas deben incluirla.",
                whole(std::ssize(game.played.draws)),
                whole(std::ssize(game.played.trace.places_of<Prompt>())));
  throw BadInput(joined(
      {say("The model cannot be used.", "No se puede usar el modelo."), before_trouble(game.played), what},
      " "));
}

Played Model::play_loaded(const RecordedGame& game, std::size_t source, const Loading& loading) {
  Player player(*this, {game.number, game.setup});
  player.loaded_source = static_cast<int>(source);
  player.loading = loading;
  player.game.played.trace = program_.play({}, player);
  return std::move(player.game.played);
}

std::vector<Question> Model::questions() const {
  std::vector<Question> own;
  for (const Asked& asked : asked_) {
    if (asked.place >= 0) own.push_back(asked.question);
  }
  return own;
}

std::vector<Question> Model::all_questions() const {
  std::vector<Question> all;
  for (const Asked& asked : asked_) {
    if (asked.entry >= 0) all.push_back(asked.question);
  }
  return all;
}

}  // namespace recreo::grade::own
