#include "grade/running/listener.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "grade/running/step_limit.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr char event_mark = '\x1e';
constexpr std::size_t most_bytes = std::size_t{8} << 20;
constexpr std::size_t most_words = 300;
constexpr std::size_t most_variables = 1000;
constexpr int largest_held = 1'000'000;
constexpr int most_refusals = 20;

std::vector<double> numbers_field(std::string_view field) {
  count_steps(field.size());
  return mapped(words(field),
                [](std::string_view one) { return std::strtod(std::string(one).c_str(), nullptr); });
}

std::optional<Ending::Cause> cause_named(std::string_view name) {
  using enum Ending::Cause;
  static const std::map<std::string_view, Ending::Cause> causes{
      {"finished", finished}, {"crashed", crashed},     {"endless", endless},
      {"memory", memory},     {"syntax", syntax},       {"unsupported", unsupported},
      {"script", script},     {"signature", signature}, {"load_exception", load_exception},
      {"keyboard", keyboard}, {"exit", exit},           {"signal", signal}};
  const auto found = causes.find(name);
  return found != causes.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace

std::optional<std::string> Listener::hear(std::string_view line) {
  // How much more of a flood arrives depends on the machine.
  if (bytes_ <= most_bytes) count_steps(1 + line.size() / 16);
  const std::size_t mark = line.rfind(event_mark);
  if (mark == line.npos) {
    print(std::string(line) + '\n');
    return std::nullopt;
  }
  print(line.substr(0, mark));
  std::vector<std::string_view> fields = split(line.substr(mark + 1), "\t");
  fields.resize(9);
  // Being watched must not make a program look like a flood.
  (fields[0] == "state" && state_bytes_ <= most_bytes ? state_bytes_ : bytes_) += line.size() - mark;
  return read_event(fields);
}

void Listener::print(std::string_view text) {
  bytes_ += text.size();
  if (refusals_ == 0 && bytes_ <= most_bytes) screen_.write(text);
}

void Listener::note_printed(const std::string& text) {
  if (text.empty()) return;
  if (trace_.events.empty() || !std::holds_alternative<Printed>(trace_.events.back()))
    trace_.events.emplace_back(Printed{});
  std::get<Printed>(trace_.events.back()).text += text;
}

void Listener::add(Event event) {
  note_printed(screen_.read());
  trace_.events.push_back(std::move(event));
}

Origin Listener::origin_of(std::string_view seed, std::string_view step) const {
  const auto known = seeds_.find(seed);
  const std::optional<Site> site = known != seeds_.end() ? known->second : Site{};
  return site ? Origin{std::string(seed), digits_as<std::int64_t>(step), *site} : Origin{};
}

std::optional<std::string> Listener::read_event(const std::vector<std::string_view>& fields) {
  const std::string_view kind = fields[0];
  const auto name = names_.find(fields[1]);
  const Site site{name != names_.end() ? name->second : std::string(), digits_as<int>(fields[2]),
                  digits_as<int>(fields[3])};
  const std::string_view said = trimmed(fields[4].substr(0, most_words));
  if (const auto cause = cause_named(kind)) {
    end({*cause, site, verbatim(said), digits_as<int>(said), {}, std::string(fields[5])});
    return std::nullopt;
  }
  if (bytes_ > most_bytes && refusals_ == 0 && !flood_) flood_ = site;
  if (kind == "ready")
    parameters_ = mapped(words(fields[4]), [](std::string_view one) { return std::string(one); });
  if (kind == "local" && locals_.size() < most_variables) locals_.push_back({site, std::string(said)});
  if (kind == "seed") seeds_[std::string(said)] = given_.contains(said) ? std::nullopt : std::optional(site);
  if (kind == "ask") return serve(Prompt{site});
  if (kind == "draw" || kind == "shuffle") {
    return serve(Draw{site, digits_as<std::int32_t>(fields[4]), digits_as<std::uint32_t>(fields[5]),
                      kind == "shuffle", 0, origin_of(fields[6], fields[7])});
  }
  if (kind == "missed") trace_.missed_lines = mapped(words(fields[4]), digits_as<int>);
  if (flood_ || refusals_ > 0) return std::nullopt;
  const Canvas canvas{digits_as<int>(fields[4]), digits_as<int>(fields[5])};
  if (kind == "returned") add(Returned{std::string(said)});
  if (kind == "state") note_state(site, fields[4]);
  if (kind == "pause") add(Pause{});
  if (kind == "delay") add(Delay{std::strtod(std::string(said).c_str(), nullptr)});
  if (kind == "styling") {
    add(Styling{canvas.number, static_cast<Styling::Part>(digits_as<std::uint8_t>(fields[5])),
                mapped(split(fields[6].substr(0, most_words), "\x1f"), printable)});
  }
  if (kind == "upright") turn_last_matrix_over();
  if (kind == "bars") add(Bars{canvas, numbers_field(fields[6])});
  if (kind == "matrix") {
    Matrix matrix{canvas, digits_as<std::uint16_t>(fields[6]), digits_as<std::uint16_t>(fields[7]),
                  numbers_field(fields[8])};
    const std::size_t cells = static_cast<std::size_t>(matrix.rows) * matrix.cols;
    if (cells == 0 || matrix.values.size() != cells) return std::nullopt;
    add(std::move(matrix));
    unturned_ = trace_.events.size() - 1;
  }
  return std::nullopt;
}

std::string Listener::serve(Draw draw) {
  note_printed(screen_.read());
  const auto quantile = is_serving() ? examiner_->quantile(draw, trace_) : std::nullopt;
  if (!quantile) return refuse();
  draw.quantile = *quantile;
  trace_.events.emplace_back(std::move(draw));
  return fmt::format("{:.9f}", *quantile);
}

std::string Listener::serve(Prompt prompt) {
  note_printed(screen_.read_question());
  const auto typed = is_serving() ? examiner_->answer(prompt, trace_) : std::nullopt;
  if (!typed) return refuse();
  prompt.typed = *typed;
  screen_.echo(*typed);
  note_given(*typed);
  trace_.events.emplace_back(std::move(prompt));
  return '=' + *typed;
}

void Listener::note_state(const Site& site, std::string_view variables) {
  const std::vector<std::string_view> parts = split(variables, "\x1f");
  State state{site, {}};
  for (std::size_t i = 0; i + 2 < parts.size(); i += 3) {
    const std::string_view key(parts[i].data(), parts[i].size() + 1 + parts[i + 1].size());
    const int value = std::clamp(digits_as<int>(parts[i + 2]), -largest_held, largest_held);
    const auto known = values_.find(key);
    if (key.size() > most_words ||
        (known == values_.end() ? values_.size() == most_variables : known->second == value))
      continue;
    values_[std::string(key)] = value;
    state.changed.push_back({std::string(parts[i]), std::string(parts[i + 1]), value});
  }
  if (!state.changed.empty()) add(std::move(state));
}

void Listener::turn_last_matrix_over() {
  if (!unturned_) return;
  auto& matrix = std::get<Matrix>(trace_.events[*std::exchange(unturned_, std::nullopt)]);
  const auto row = [&](int number) { return matrix.values.begin() + number * matrix.cols; };
  for (int top = 0; top < matrix.rows / 2; ++top)
    std::swap_ranges(row(top), row(top + 1), row(matrix.rows - 1 - top));
}

std::string Listener::refuse() {
  ++refusals_;
  return "!";
}

void Listener::end(Ending ending) {
  if (flood_) {
    ending = {Ending::Cause::flooded, *flood_};
  } else if (refusals_ > 0) {
    ending = {Ending::Cause::stopped};
  } else if (ending.cause == Ending::Cause::endless && bytes_ > most_bytes / 64) {
    ending.cause = Ending::Cause::flooded;
  }
  note_printed(ending.is_trouble() ? screen_.read() : screen_.read_at_end());
  trace_.ending = std::move(ending);
  is_over_ = true;
}

bool Listener::is_defiant() const { return refusals_ > most_refusals; }

}  // namespace recreo::grade
