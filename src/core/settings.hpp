// What the user chose, as typed. Flags, the menu and the page's links all arrive in this one form.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string_view>

#include "core/dice.hpp"
#include "core/error.hpp"
#include "core/json_fwd.hpp"
#include "core/setting.hpp"

namespace recreo {

inline const Setting seed_setting{
    .kind = Kind::number,
    .name = say("seed", "semilla"),
    .help =
        say("the same seed gives the same random numbers", "la misma semilla da los mismos números al azar"),
    .range = {0, std::numeric_limits<Seed>::max()},
    .offer = Offer::more_settings,
    .label = say("Seed (empty for a new one)", "Semilla (si está vacía, se elige al azar)")};

// These throw a BadInput that lists the valid values and names the setting `key`.
std::int64_t parse_whole(std::string_view text, Range range, const std::string& key = {});
std::size_t parse_name(std::string_view text, const std::vector<Text>& names, const std::string& key = {});

// Nothing if it is no number. Throws BadInput for one with two meanings, such as 1.200.
std::optional<double> parse_decimal(std::string_view text, const std::string& key);

// A user's program that plays a side. It answers one question at a time, and throws Error if it cannot.
using Program = std::function<Json(const Json& question)>;

// The accessors give the default of a setting that is absent, and throw BadInput for one that is wrong or is
// contradicted by another.
class Settings {
 public:
  using Values = std::map<std::string, std::string>;  // by key

  Settings() = default;
  explicit Settings(Values values) : values_(std::move(values)) {}

  void set(const std::string& key, std::string value = {}) { values_[key] = std::move(value); }
  [[nodiscard]] bool has(const Setting& setting) const;
  [[nodiscard]] const std::string& text(const Setting& setting) const;
  [[nodiscard]] int number(const Setting& setting) const;
  [[nodiscard]] std::int64_t count(const Setting& setting) const;
  [[nodiscard]] double seconds(const Setting& setting) const;
  // Separated by commas, semicolons or spaces.
  [[nodiscard]] std::vector<int> list(const Setting& setting) const;
  [[nodiscard]] std::size_t choice(const Setting& setting) const;
  // The given seed, or a newly drawn one on each call.
  [[nodiscard]] Seed seed() const;

  // The index of the built-in choice that was typed, as in --map maze. Nothing for a file or a number.
  [[nodiscard]] std::optional<std::size_t> built_in(const Setting& setting) const;

  // Reads the file that the setting names, and gives parse(its text). An error names the file.
  auto parse_file(const Setting& setting, const auto& parse) const {
    const std::string content = file_text(setting);
    try {
      return parse(content);
    } catch (const BadInput& error) {
      throw error.in_file(text(setting), setting.key());
    }
  }

  // Whether it could be added: none of those that it excludes is given.
  [[nodiscard]] bool would_take(const Setting& setting) const;
  void refuse_together(const std::string& key, const std::string& other) const;

  // How a message names a setting: "--rows" by default. A front end with forms gives the field's label
  // instead, or an empty text if it has no such field.
  std::function<Text(const std::string& key)> name_of = [](const std::string& key) {
    return verbatim("--" + key);
  };
  // False where a message must not advise a flag, as its reader cannot give one.
  bool has_flags = true;
  // Warns that a setting was given but has no effect. By default the warning is dropped.
  std::function<void(const std::string& key, const Text& reason)> report_unused = [](auto&&...) {};
  // The machine's free memory, where the front end knows it.
  std::uint64_t free_bytes = std::numeric_limits<std::uint64_t>::max();
  // Set by a front end that has files. Gives nothing if there is no such file.
  std::function<std::optional<std::string>(const std::string& path)> read_text;
  // Set by a front end that can run programs. Gives an empty one if there is no such file.
  std::function<Program(const std::string& path, Seed seed)> open_program;

 private:
  [[nodiscard]] std::string file_text(const Setting& setting) const;

  Values values_;
};

}  // namespace recreo
