#include "grade/classroom/shared_folder.hpp"

#include <algorithm>
#include <map>

#include "grade/classroom/file_names.hpp"
#include "grade/classroom/linked_files.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

using Needs = std::vector<const Preview*>;  // a program, and then the files that it names

bool is_within(const OwnerWords& part, const OwnerWords& whole) {
  return std::includes(whole.begin(), whole.end(), part.begin(), part.end());
}

// An obstacle, if several different files define the function `name` and none is named after it. Guessing
// could grade a student with a classmate's helper.
Text clash_among(std::vector<const Preview*> files, const std::string& name) {
  std::erase_if(files, [&](const Preview* file) { return file->outline.function != name; });
  const auto is_named_so = [&](const Preview* file) { return file->path == name + extension_of(file->path); };
  if (has_any(files, is_named_so)) return {};
  for (const Preview* file : files) {
    if (file->content == files.front()->content) continue;
    return say(
        "Both \"{}\" and \"{}\" hold the function {}. Put each student's files in a folder of their own.",
        "Tanto «{}» como «{}» tienen la función {}. Pon los archivos de cada estudiante en su propia carpeta.",
        files.front()->path, file->path, name);
  }
  return {};
}

// Finds the files that a program names.
class HelperFinder {
 public:
  HelperFinder(const LooseFiles& files, const WantedProgram& wanted) : files_(files), title_(wanted.title) {
    for (const Preview& file : files.programs) {
      if (!file.is_helper) owner_words_.emplace_back(&file, owner_words(file));
    }
    for (const std::vector<Preview>* list : {&files.programs, &files.project}) {
      for (const Preview& file : *list) {
        if (file.is_compiled() && !file.is_helper) ++compiled_programs_;
        if (!file.is_helper) continue;
        const Preview* const owner = owner_of(file);
        const std::string name(stem_of(original_name(file.path)));
        helpers_[{owner, file.is_compiled() ? folded(name) : name}].insert(&file);
        helpers_[{owner, file.outline.function}].insert(&file);
        if (file.is_compiled()) compiled_helpers_[owner].push_back(&file);
      }
    }
  }

  // The one program with the file's owner's words: `ana.py` for `ana_datos.txt`. A name of one word has no
  // owner, or `notas.py` would own `notas.csv`.
  const Preview* owner_of(const Preview& file) {
    const auto [known, is_new] = owners_.try_emplace(&file, nobody);
    if (!is_new || words(stem_of(original_name(file.path)), " _-").size() < 2) return known->second;
    const OwnerWords in_name = owner_words(file);
    std::size_t most = 0;
    for (const auto& [program, own] : owner_words_) {
      const std::size_t shared = is_within(own, in_name)   ? own.size()
                                 : is_within(in_name, own) ? in_name.size()
                                                           : 0;
      if (shared >= most) known->second = shared > most ? program : nobody;
      most = std::max(most, shared);
    }
    return known->second;
  }

  Needs needs_of(const Preview& program, Text& obstacle) {
    Needs needs{&program};
    std::set<const Preview*> seen{&program};
    const auto ask = [&](const std::string& name, bool is_code) {
      if (name == program.outline.function) return;
      const std::vector<const Preview*> files = called(name, program);
      if (obstacle.empty()) obstacle = clash_among(files, name);
      for (const Preview* file : files) {
        // A string can name a MATLAB function, but naming a classmate's program in one does not fetch it.
        const bool may_be_meant =
            is_code || !is_source(kind_of(file->path)) || !file->outline.function.empty();
        if (may_be_meant && seen.insert(file).second) needs.push_back(file);
      }
    };
    if (program.language != nullptr && !program.language->private_folder.empty())
      ask(program.language->private_folder, true);
    if (program.is_compiled()) {
      // A source that is not named may be a classmate's, unless it has this owner or nobody else has a
      // `main`.
      const Needs helpers =
          compiled_helpers_[&program] + (compiled_programs_ == 1 ? compiled_helpers_[nobody] : Needs{});
      for (const Preview* file : linked_with(program, helpers)) {
        if (seen.insert(file).second) needs.push_back(file);
      }
    }
    for (std::size_t next = 0; next < needs.size();) {
      const Outline& outline = needs[next++]->outline;
      for (const std::string& name : outline.imports) {
        ask(program.is_compiled() ? folded(name) : name, true);
        ask(name + '/', true);
      }
      for (const std::string& name : outline.calls) ask(name, true);
      for (const std::string& name : outline.quoted) {
        ask(name, false);
        if (is_part_of_work(name)) ask(name + '/', true);
      }
    }
    return needs;
  }

 private:
  static constexpr const Preview* nobody = nullptr;

  // `ana`, for the function `elegir` in `ana_elegir.m`.
  [[nodiscard]] OwnerWords owner_words(const Preview& file) const {
    OwnerWords owner = owner_words_in(stem_of(original_name(file.path)), title_);
    for (const std::string& word : owner_words_in(file.outline.function, title_)) owner.erase(word);
    return owner;
  }

  std::vector<const Preview*> called(const std::string& name, const Preview& program) {
    if (const auto own = helpers_.find({&program, name}); own != helpers_.end())
      return {own->second.begin(), own->second.end()};
    const auto [others, is_new] = others_.try_emplace(name);
    if (is_new) others->second = previews_of(files_.beside(name));
    std::vector<const Preview*> files = mapped(others->second, [](const Preview& file) { return &file; });
    if (const auto shared = helpers_.find({nobody, name}); shared != helpers_.end())
      files.insert(files.end(), shared->second.begin(), shared->second.end());
    return files;
  }

  const LooseFiles& files_;
  const Text& title_;
  std::vector<std::pair<const Preview*, OwnerWords>> owner_words_;
  std::map<const Preview*, const Preview*> owners_;
  // By their owner, and by the name under which a program calls them.
  std::map<std::pair<const Preview*, std::string>, std::set<const Preview*>> helpers_;
  std::map<std::string, std::vector<Preview>> others_;
  std::map<const Preview*, Needs> compiled_helpers_;  // by their owner
  int compiled_programs_ = 0;
};

// The program with those of its needs that `may_have` allows. It is in doubt if it seems to need another.
HandIn hand_in_for(const Needs& needs, const WantedProgram& wanted,
                   const std::function<bool(const Preview&)>& may_have) {
  std::vector<Preview> given{*needs.front()};
  std::vector<const Preview*> withheld;
  for (std::size_t i = 1; i < needs.size(); ++i) {
    if (may_have(*needs[i]))
      given.push_back(*needs[i]);
    else
      withheld.push_back(needs[i]);
  }
  std::vector<std::string> missed;
  for (const Preview* file : withheld) {
    const auto names_it = [&](const Preview& own) {
      return own.content.find(base_name(file->path)) != std::string::npos;
    };
    if (is_source(kind_of(file->path)) || has_any(given, names_it)) missed.push_back(file->path);
  }
  HandIn hand_in = hand_in_with(std::move(given), wanted);
  if (missed.empty()) return hand_in;
  hand_in.is_in_doubt = true;
  hand_in.notes.push_back(say(
      "The program ran without {}, because the folder is shared and that may be somebody else's. Put each student's files in a folder of their own. On the command line, --give passes a file to everybody.",
      "El programa se ejecutó sin {}, porque la carpeta es compartida y eso puede ser de otra persona. Pon los archivos de cada estudiante en su propia carpeta. En la línea de comandos, --dar pasa un archivo a todos.",
      names_in_words(missed)));
  return hand_in;
}

}  // namespace

std::vector<std::optional<HandIn>> hand_ins_among(LooseFiles files, const WantedProgram& wanted) {
  mark_helpers(files.programs, wanted);
  mark_helpers(files.project, wanted);
  const std::vector<Preview>& programs = files.programs;
  HelperFinder finder(files, wanted);
  std::vector<Needs> needs(programs.size());
  std::vector<Text> obstacles(programs.size());
  std::map<const Preview*, int> users;
  const auto enrol = [&](const auto& is_program) {
    for (std::size_t i = 0; i < programs.size(); ++i) {
      if (!needs[i].empty() || !is_program(programs[i])) continue;
      needs[i] = finder.needs_of(programs[i], obstacles[i]);
      for (const Preview* file : needs[i]) ++users[file];
    }
  };
  enrol([](const Preview& file) { return !file.is_helper; });
  // A helper that nobody turns out to use may be all that a student handed in.
  enrol([&](const Preview& file) { return users.count(&file) == 0; });
  const auto is_enrolled = [](const Needs& one) { return !one.empty(); };
  const bool is_shared = std::count_if(needs.begin(), needs.end(), is_enrolled) > 1 || files.holds_others();
  // Importing a classmate's program must not take them out of the class.
  enrol([&](const Preview& file) { return is_shared && file.outline.runs && !finder.owner_of(file); });

  const std::vector<const Preview*> named = mapped(programs, [](const Preview& file) { return &file; });
  std::vector<std::optional<HandIn>> hand_ins(programs.size());
  for (std::size_t i = 0; i < programs.size(); ++i) {
    const auto may_have = [&](const Preview& file) {
      if (!is_shared) return true;
      if (const Preview* const owner = finder.owner_of(file)) return owner == &programs[i];
      const bool is_program =
          file.outline.runs || (!wanted.functions.empty() && likeness_of(file, wanted) > 0);
      return is_source(kind_of(file.path)) && !is_program &&
             (users[&file] == 1 || (files.are_named && has_item(named, &file)));
    };
    if (!obstacles[i].empty())
      hand_ins[i] = HandIn{.obstacle = obstacles[i]};
    else if (is_enrolled(needs[i]))
      hand_ins[i] = hand_in_for(needs[i], wanted, may_have);
  }
  return hand_ins;
}

}  // namespace recreo::grade
