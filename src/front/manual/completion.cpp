#include <fmt/ranges.h>

#include <set>

#include "embedded/write_manual.hpp"
#include "front/cli/command.hpp"
#include "front/manual/manual.hpp"

namespace recreo::manual {
namespace {

// Fills the tables that recreo.bash reads. A place is "", "/play" or "/play/cops".
class Tables {
 public:
  [[nodiscard]] const std::string& lines() const { return lines_; }

  void add_flags(const std::string& place, const std::vector<Setting>& flags) {
    std::set<std::string> names;
    for (const Setting& setting : flags) {
      const std::string flag = "--" + setting.key();
      if (!names.insert(flag).second || setting.kind == Kind::toggle) continue;
      std::string choices;
      for (const Choice& choice : setting.listed()) choices += choice.name.key() + ' ';
      set("choices", place + flag, choices);
      if (setting.kind == Kind::file) take_files(place + flag);
    }
    set("flags", place, fmt::format("{}", fmt::join(names, " ")));
  }

  // Gives the place that the name leads to.
  std::string add_name(const std::string& place, const Text& name) {
    const std::string& key = name.key();
    for (const Language language : {Language::english, Language::spanish}) {
      lines_ += fmt::format("  names[{0}]={1} operands[:{2}]+=' {0}'\n", name.in(language), key, place);
    }
    return place + "/" + key;
  }

  void take_files(const std::string& place) { set("files", place, "yes"); }

 private:
  void set(const char* table, const std::string& place, const std::string& value) {
    lines_ += fmt::format("  {}[:{}]='{}'\n", table, place, value);
  }

  std::string lines_;
};

}  // namespace

std::string bash_completion() {
  Tables tables;
  for (const cli::Command& command : cli::commands()) {
    const std::string place = command.name.empty() ? "" : tables.add_name("", command.name);
    tables.add_flags(place, cli::all_flags(command));
    for (const cli::Subject& subject : command.subjects) {
      const std::string further = tables.add_name(place, subject.name);
      tables.add_flags(further, cli::all_flags(command, &subject));
      if (command.most_operands > 0) tables.take_files(further);
    }
    if (command.subjects.empty() && command.most_operands > 0) tables.take_files(place);
  }
  return fmt::format("{}\n_recreo_data() {{\n{}}}\n", embedded::recreo_bash, tables.lines());
}

}  // namespace recreo::manual
