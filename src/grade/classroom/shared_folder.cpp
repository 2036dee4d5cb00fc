#include "grade/classroom/shared_folder.hpp"

#include <algorithm>
#include <map>

#include "grade/classroom/file_names.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

// `ana`, for the function `elegir` in `ana_elegir.m`.
Outline::Words label_of(const Glanced& file) {
  const std::string name = folded(stem_of(original_name(file.path)));
  const std::string function = folded(file.outline.function);
  Outline::Words label;
  for (const std::string_view word : words(name, " _-.,")) label.emplace(word);
  for (const std::string_view word : words(function, "_")) label.erase(std::string(word));
  return label;
}

// Passing with a classmate's helper would prove no more than failing with it.
Text rivalry_among(std::vector<const Glanced*> files, const std::string& name) {
  std::erase_if(files, [&](const Glanced* file) { return file->outline.function != name; });
  const auto is_named_so = [&](const Glanced* file) { return file->path == name + ".m"; };
  if (std::any_of(files.begin(), files.end(), is_named_so)) return {};
  for (const Glanced* file : files) {
    if (file->content == files.front()->content) continue;
    return say(
        "Both \"{}\" and \"{}\" hold the function {}. Put each student's files in a folder of their own.",
        "Tanto «{}» como «{}» tienen la función {}. Pon los archivos de cada estudiante en su propia carpeta.",
        files.front()->path, file->path, name);
  }
  return {};
}

class SharedFolder {
 public:
  SharedFolder(const std::vector<Glanced>& programs, const Beside& beside) : beside_(beside) {
    std::multimap<std::string, const Glanced*> by_word;
    for (const Glanced& file : programs) {
      for (const std::string& word : label_of(file)) {
        if (!file.is_helper) by_word.emplace(word, &file);
      }
    }
    for (const Glanced& file : programs) {
      if (!file.is_helper) continue;
      const Outline::Words label = file.outline.function.empty() ? Outline::Words{} : label_of(file);
      std::vector<const Glanced*> owners;
      for (auto [one, end] = by_word.equal_range(label.empty() ? "" : *label.begin()); one != end; ++one) {
        const Outline::Words own = label_of(*one->second);
        if (std::includes(own.begin(), own.end(), label.begin(), label.end())) owners.push_back(one->second);
      }
      if (owners.empty()) owners.push_back(anybody);
      for (const Glanced* owner : owners) {
        helpers_[{owner, std::string(stem_of(original_name(file.path)))}].insert(&file);
        helpers_[{owner, file.outline.function}].insert(&file);
      }
    }
  }

  [[nodiscard]] bool is_used(const Glanced& file) const { return used_.count(&file) > 0; }

  HandIn hand_in_for(const Glanced& program) {
    HandIn unclear;
    const std::vector<const Glanced*> needed = needed_by(program, unclear.obstacle);
    used_.insert(needed.begin() + 1, needed.end());
    if (!unclear.obstacle.empty()) return unclear;
    return hand_in_with(mapped(needed, [](const Glanced* file) { return *file; }));
  }

 private:
  static constexpr const Glanced* anybody = nullptr;

  std::vector<const Glanced*> needed_by(const Glanced& program, Text& obstacle) {
    std::vector<const Glanced*> needed{&program};
    std::set<const Glanced*> seen{&program};
    const auto ask = [&](const std::string& name, bool is_code) {
      if (name == program.outline.function) return;
      const std::vector<const Glanced*> files = called(name, program);
      if (obstacle.empty()) obstacle = rivalry_among(files, name);
      for (const Glanced* file : files) {
        // A string can name a MATLAB function, but naming a classmate's program in one does not fetch it.
        const bool may_be_meant =
            is_code || !is_source(kind_of(file->path)) || !file->outline.function.empty();
        if (may_be_meant && seen.insert(file).second) needed.push_back(file);
      }
    };
    if (kind_of(program.path) == FileKind::matlab) ask("private/", true);
    for (std::size_t next = 0; next < needed.size();) {
      const Outline& outline = needed[next++]->outline;
      for (const std::string& name : outline.imports) {
        ask(name, true);
        ask(name + '/', true);
      }
      for (const std::string& name : outline.calls) ask(name, true);
      for (const std::string& name : outline.quoted) {
        ask(name, false);
        if (is_part_of_work(name)) ask(name + '/', true);
      }
    }
    return needed;
  }

  std::vector<const Glanced*> called(const std::string& name, const Glanced& program) {
    if (const auto own = helpers_.find({&program, name}); own != helpers_.end())
      return {own->second.begin(), own->second.end()};
    const auto [others, is_new] = others_.try_emplace(name);
    if (is_new) others->second = glance_at(beside_(name));
    std::vector<const Glanced*> files = mapped(others->second, [](const Glanced& file) { return &file; });
    if (const auto shared = helpers_.find({anybody, name}); shared != helpers_.end())
      files.insert(files.end(), shared->second.begin(), shared->second.end());
    return files;
  }

  const Beside& beside_;
  // By the program whose label they bear, and the name that it calls them.
  std::map<std::pair<const Glanced*, std::string>, std::set<const Glanced*>> helpers_;
  std::map<std::string, std::vector<Glanced>> others_;
  std::set<const Glanced*> used_;
};

}  // namespace

std::vector<std::optional<HandIn>> hand_ins_among(std::vector<Unpacked> programs, const Beside& beside,
                                                  const Sought& sought) {
  std::vector<Glanced> files = glance_at(std::move(programs));
  mark_helpers(files, sought);
  SharedFolder folder(files, beside);
  std::vector<std::optional<HandIn>> hand_ins(files.size());
  // A helper that nobody turns out to use may be all that a student handed in.
  for (const bool helpers : {false, true}) {
    for (std::size_t i = 0; i < files.size(); ++i) {
      if (files[i].is_helper == helpers && !folder.is_used(files[i]))
        hand_ins[i] = folder.hand_in_for(files[i]);
    }
  }
  return hand_ins;
}

}  // namespace recreo::grade
