#include "grade/exercises/own/session.hpp"

#include <charconv>

#include "grade/comparing/matcher.hpp"
#include "grade/comparing/question_matcher.hpp"
#include "grade/comparing/readout.hpp"
#include "grade/comparing/vocabulary.hpp"
#include "grade/exercises/own/labels.hpp"
#include "text/strings.hpp"

namespace recreo::grade::own {
namespace {

constexpr std::int64_t fewest_for_a_real = 100;  // values of a draw that stands for a real number

std::string initial_of(const std::string& word) { return folded(word).substr(0, 1); }

bool is_yes_and_no(const std::vector<std::string>& words) {
  return words.size() == 2 && is_yes_or_no(line_of(words[0] + ' ' + words[1]));
}

// What the screen offers for each of the words: the keys of a menu, or their initials. Empty if it offers
// neither.
std::vector<std::string> offered_for(const std::vector<std::string>& words, const OutputLines& screen) {
  const OutputLine prompt = prompt_in(screen);
  const auto last_like = [&](const std::string& cues) {
    const auto word = std::find_if(prompt.words.rbegin(), prompt.words.rend(),
                                   [&](const OutputWord& one) { return one.is(cues); });
    return word == prompt.words.rend() ? "" : word->is_capital ? in_capitals(word->text) : word->text;
  };
  const auto in_menu = [&](const std::string& word) {
    const std::vector<std::string> keys = options_with(screen, folded(word));
    return keys.empty() ? "" : keys.back();
  };
  const auto as_letter = [&](const std::string& word) {
    if (!is_yes_and_no(words)) return last_like(initial_of(word));
    return last_like(std::string(line_of(word).has(vocabulary::yes) ? vocabulary::yes : vocabulary::no));
  };
  for (const std::vector<std::string>& keys : {mapped(words, in_menu), mapped(words, as_letter)}) {
    if (keys.size() > 1 && !has_item(keys, "") && std::set(keys.begin(), keys.end()).size() == keys.size())
      return keys;
  }
  return {};
}

// Its numbers, or else the last words that have "or" or a slash between them, as in "even or odd?" and
// "(y/n)".
std::vector<std::string> alternatives_in(const OutputLine& prompt) {
  std::string text = prompt.text;
  for (std::size_t slash = 0; (slash = text.find('/')) != std::string::npos;) text.replace(slash, 1, " or ");
  const std::vector<OutputWord> words = line_of(text).words;
  std::vector<std::string> found;
  for (std::size_t i = 1, last = 0; i + 1 < words.size(); ++i) {
    if (!words[i].is(vocabulary::either)) continue;
    if (last + 2 != i || found.empty()) found = {words[i - 1].text};
    found.push_back(words[i + 1].text);
    last = i;
  }
  const auto numbers = mapped(numbers_in(prompt), [&](int place) { return prompt.words[place].text; });
  return numbers.size() > 1 ? numbers : found;
}

std::string spelled(const std::string& answer, const Answers& answers, Answering::Spelling spelling,
                    const Trace& so_far) {
  const std::vector<std::string> words = answers.words();
  const auto place = static_cast<std::size_t>(std::find(words.begin(), words.end(), answer) - words.begin());
  if (place == words.size()) return answer;
  switch (spelling) {
    case Answering::Spelling::number: return std::to_string(place + 1);
    case Answering::Spelling::initial: return initial_of(answer);
    case Answering::Spelling::capitals: return in_capitals(answer);
    case Answering::Spelling::as_listed: return answer;
    case Answering::Spelling::own_words:
    case Answering::Spelling::own_words_turned: {
      const std::vector<std::string> own = alternatives_in(prompt_in(lines_of(so_far.screen())));
      if (own.size() == words.size())
        return own[spelling == Answering::Spelling::own_words ? place : own.size() - 1 - place];
      break;
    }
    case Answering::Spelling::as_asked: break;
  }
  // A menu may have been printed only once, before the first turn.
  for (const std::string& text :
       {so_far.screen(), so_far.text(0, std::min<std::size_t>(so_far.events.size(), 12))}) {
    if (const auto keys = offered_for(words, lines_of(text)); !keys.empty()) return keys[place];
  }
  return answer;
}

}  // namespace

// Serves one game.
class Session::Dealer {
 public:
  Dealer(const Session& session, const RecordedGame& game, std::optional<int> number)
      : session_(&session),
        game_(&game),
        number_(number),
        numbers_(session.answers_.size()),
        stacks_(session.reading.sources.size()) {
    for (const char step : game.steps) {
      if (!RecordedGame::is_draw(step)) {
        questions_.push_back(step - 'A');
        continue;
      }
      stacks_[step - 'a'].push_back(sources_.size());
      sources_.push_back(step - 'a');
    }
    for (std::vector<std::size_t>& stack : stacks_) std::reverse(stack.begin(), stack.end());
  }

  std::optional<double> draw(const Draw& draw) {
    has_drawn_ = true;
    if (!take_step()) return std::nullopt;
    if (number_) return quantile_of(*number_, Lean::none, next_++);
    const Pairing& paired = session_->pairing;
    const std::string site = draw.site.key();
    const std::string key = draw.key();
    const std::size_t number = number_for(site, key);
    if (number < sources_.size()) {
      const std::int64_t count = session_->reading.sources[sources_[number]].count;
      facts.rounds_draws = facts.rounds_draws || (count == 0 && draw.count >= fewest_for_a_real);
      facts.has_model_draws = facts.has_model_draws &&
                              (count == draw.count || draw.count == 0 || draw.count >= fewest_for_a_real);
    }
    const double quantile = quantile_of(game_->number, game_->lean, number);
    if (key == loaded_key && loading.covers(loaded_++)) return loading.quantile;
    if (const auto exchange = paired.exchanges.find(key); exchange != paired.exchanges.end())
      return exchange->second.of(quantile);
    return paired.reversed.contains(site) ? 1 - quantile : quantile;
  }

  std::optional<std::string> answer(const Prompt& prompt, const Trace& so_far) {
    if (!take_step()) return std::nullopt;
    const Answering& way = session_->answering;
    std::string typed = next_answer(prompt.site.key(), so_far);
    while (!way.separator.empty() && asked_ < game_->opening())
      typed += way.separator + next_answer({}, so_far);
    return typed;
  }

  // For a function's parameters.
  std::vector<int> arguments(std::size_t count) {
    std::vector<int> values;
    for (std::size_t i = 0; i < count && count == game_->opening(); ++i) {
      const std::string typed = next_answer({}, {});
      const char* const end = typed.data() + typed.size();
      if (std::from_chars(typed.data(), end, values.emplace_back()).ptr != end) return {};
    }
    return values;
  }

  Game facts;
  std::string loaded_key;
  Loading loading;

 private:
  bool take_step() {
    facts.is_too_long = ++steps_ > session_->most_steps_;
    return !facts.is_too_long;
  }

  // Of the model's draw. Those past the model's last are new ones.
  std::size_t number_for(const std::string& site, const std::string& key) {
    constexpr std::size_t first_spare = std::size_t{1} << 24;
    const Pairing& paired = session_->pairing;
    if (paired.apart.contains(site)) return first_spare + spare_++;
    if (paired.sources.empty()) return next_++;
    const auto source = paired.sources.find(key);
    if (source == paired.sources.end() || stacks_[source->second].empty()) return first_spare + spare_++;
    std::vector<std::size_t>& stack = stacks_[source->second];
    const std::size_t number = stack.back();
    stack.pop_back();
    return number;
  }

  // The first questions go by their order. After a draw the games may differ, so a site keeps its question.
  std::string next_answer(const std::string& site, const Trace& so_far) {
    const std::vector<Question>& all = session_->reading.questions;
    const int in_order = questions_.empty() ? static_cast<int>(std::min(asked_, all.size() - 1))
                                            : questions_[std::min(asked_, questions_.size() - 1)];
    int& known = by_site_.try_emplace(site, in_order).first->second;
    if (asked_++ < game_->opening()) known = in_order;
    facts.first_answers += has_drawn_ ? 0 : 1;
    const std::vector<int>& order = session_->answering.order;
    const int question = order.empty() ? known : order[known];
    const Answers& answers = session_->answers_[question];
    const int stream = all[question].stream;
    return spelled(answers.in(game_->setup, stream, numbers_[stream]++), answers,
                   session_->answering.spelling, so_far);
  }

  const Session* session_;
  const RecordedGame* game_;
  std::optional<int> number_;
  std::vector<int> questions_;                    // the model's, in order
  std::vector<int> sources_;                      // of the model's draws, in order
  std::vector<int> numbers_;                      // of each stream's answers so far
  std::vector<std::vector<std::size_t>> stacks_;  // the numbers of each source's draws, the next one last
  std::map<std::string, int> by_site_;
  std::size_t asked_ = 0;
  std::size_t next_ = 0;
  std::size_t spare_ = 0;
  std::size_t loaded_ = 0;
  std::size_t steps_ = 0;
  bool has_drawn_ = false;
};

Trace Session::Counter::play(const std::vector<int>& arguments, Examiner& examiner) {
  Trace trace = student.play(arguments, examiner);
  const auto steps = static_cast<double>(trace.places_of<Draw>().size() + trace.places_of<Prompt>().size());
  microseconds += student.pace().game + steps * student.pace().step;
  return trace;
}

Session::Session(Student& student, const Reading& recorded, const Keyboard& keyboard)
    : reading(recorded),
      counter_(student),
      driver_(counter_, keyboard),
      answers_(
          mapped(recorded.questions, [](const Question& question) { return Answers(question.answers); })) {
  for (const RecordedGame& game : reading.games)
    most_steps_ = std::max(most_steps_, 1000 + 10 * game.steps.size());
}

bool Session::seems_own(const Moment& now) const {
  const OutputLines screen = lines_of(now.so_far.screen());
  const OutputLine prompt = prompt_in(screen);
  const Guesses::Kind kind = guesses_for(screen, Phase::opening, {}).kind;
  if (kind == Guesses::Kind::unclear) return true;
  for (std::size_t i = 0; i < answers_.size(); ++i) {
    const std::vector<std::string> words = answers_[i].words();
    const bool is_named =
        has_any(words, [&](const std::string& word) { return word.size() > 2 && prompt.has(folded(word)); });
    const OutputLine own = line_of(reading.questions[i].words);
    const bool may_be_theirs = answering.spelling >= Answering::Spelling::own_words &&
                               alternatives_in(prompt).size() == words.size() && !words.empty() &&
                               !prompt.has(vocabulary::again);
    if (is_named || may_be_theirs || !offered_for(words, screen).empty() ||
        (guesses_for({own}, Phase::opening, {}).kind == kind && words_shared(own, prompt) > 0))
      return true;
  }
  return false;
}

// Each game begins with a copy of the dealer, which `dealer` then is.
Plan Session::plan_for(const std::shared_ptr<Dealer>& dealer) {
  const auto current = [dealer, first = *dealer](const Moment& now) -> Dealer& {
    if (now.game.draws.empty() && now.game.questions.empty()) *dealer = first;
    return *dealer;
  };
  Plan plan{.draw = [current](const Draw& draw, const Moment& now) { return current(now).draw(draw); },
            .counts_all_steps = true};
  if (answers_.empty()) return plan;
  plan.seems_own = [this](const Moment& now) { return seems_own(now); };
  plan.answer = [current](const Prompt& prompt, const Moment& now) {
    return current(now).answer(prompt, now.so_far);
  };
  return plan;
}

// One that is over at once would show little.
const RecordedGame& Session::plain_game() const {
  const RecordedGame* const game = first_where(reading.games, [&](const RecordedGame& one) {
    return !one.is_chosen && one.steps.size() > reading.questions.size();
  });
  return game != nullptr ? *game : reading.games.back();
}

bool Session::gets_through() {
  const Game game = play(plain_game());
  return game.has_ended && game.first_answers == game.model->opening();
}

void Session::learn_questions() {
  const RecordedGame& game = plain_game();
  driver_.keyboard.early = static_cast<int>(game.opening()) + (reading.has_chance() ? 1 : 0);
  const Plan plan = plan_for(std::make_shared<Dealer>(*this, game, std::nullopt));
  if (!counter_.parameters().empty()) return;
  if (answers_.empty()) {
    return driver_.learn_to_answer(
        [&] {
          Played played = driver_.play(plan);
          const bool is_through = (played.has_ended || played.trace.ending.is_fault()) &&
                                  played.draws.empty() != reading.has_chance();
          return std::pair(is_through + !played.draws.empty(), std::move(played.trace));
        },
        reading.has_chance() ? 2 : 1);
  }
  RecordedGame other = game;
  other.setup = game.setup == 1 ? 2 : 1;
  const auto fit = [&](const Played& played) {
    const auto first = std::count_if(
        played.questions.begin(), played.questions.end(),
        [&](std::size_t place) { return played.draws.empty() || place < played.draws.front(); });
    return 2 * (static_cast<std::size_t>(first) == (answering.separator.empty() ? game.opening() : 1)) +
           (played.has_ended && played.draws.empty() == (game.draws() == 0));
  };
  match_questions(driver_, plan, plan_for(std::make_shared<Dealer>(*this, other, std::nullopt)), fit, 3);
}

Game Session::play(const std::shared_ptr<Dealer>& dealer, const RecordedGame& game, Watch watch) {
  const std::size_t parameters = counter_.parameters().size();
  const std::vector<int> arguments = dealer->arguments(parameters);
  Plan plan = plan_for(dealer);
  plan.watch = watch;
  driver_.keyboard.early =
      static_cast<int>(answering.separator.empty() ? game.opening() - arguments.size() : 1) +
      (reading.has_chance() ? 1 : 0);
  Played played = arguments.size() == parameters ? driver_.play(plan, arguments) : driver_.play(plan);
  Game result = dealer->facts;
  static_cast<Played&>(result) = std::move(played);
  result.model = &game;
  return result;
}

Game Session::play(const RecordedGame& game, Watch watch) {
  return play(std::make_shared<Dealer>(*this, game, std::nullopt), game, watch);
}

Game Session::play_anew(const RecordedGame& game, int number) {
  return play(std::make_shared<Dealer>(*this, game, number), game, Watch::never);
}

Played Session::play_loaded(const RecordedGame& game, const std::string& key, const Loading& loading) {
  const auto dealer = std::make_shared<Dealer>(*this, game, std::nullopt);
  dealer->loaded_key = key;
  dealer->loading = loading;
  return play(dealer, game, Watch::never);
}

bool Session::sways(const RecordedGame& game, const std::string& key) {
  if (!counter_.parameters().empty()) return true;
  driver_.keyboard.early = static_cast<int>(game.opening()) + 1;
  return grade::sways(driver_, plan_for(std::make_shared<Dealer>(*this, game, std::nullopt)), key);
}

}  // namespace recreo::grade::own
