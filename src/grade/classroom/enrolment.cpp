#include "grade/classroom/enrolment.hpp"

#include <fmt/ranges.h>

#include <utility>

#include "core/seal.hpp"
#include "grade/classroom/file_names.hpp"
#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

using Places = std::vector<std::size_t>;

std::string_view without_ending(std::string_view name) {
  return may_be_work(name) ? name.substr(0, name.size() - extension_of(name).size()) : name;
}

// So that `Ana_Pérez.py` is Ana Perez. The order of the words stays, as that of two surnames matters.
std::string plain_name(std::string_view name) {
  return fmt::to_string(fmt::join(words(folded(without_ending(name)), " _-.,"), " "));
}

const std::string& person_in(const Author& author) {
  return author.moodle_name.empty() ? author.name : author.moodle_name;
}

// Two ways to call an author: `ana` is also `groupa/ana`, after the folder that she came in. A lone file such
// as `juego.py` names nobody, so it is `luis/juego`, and also `luis`. Two aliases never match each other.
struct Names {
  std::string own;
  std::string alias;
};

Names names_of(const Author& author, const Text& title) {
  const std::string& name = person_in(author);
  const std::string whole = author.folder.empty() ? name : author.folder + '/' + name;
  const bool names_nobody = author.came_alone && author.id.empty() &&
                            owner_words_in(base_name(without_ending(name)), title).empty();
  if (!names_nobody) return {plain_name(name), author.id.empty() ? plain_name(whole) : ""};
  const std::string_view path = contains(name, "/") ? name : whole;
  return {plain_name(path), plain_name(folder_of(path).substr(0, folder_of(path).size() - 1))};
}

// Moodle numbers teams apart from people, and both anew for each assignment.
bool may_be_one(const Author& a, const Author& b) {
  if (a.id.empty() || b.id.empty()) return true;
  return a.id == b.id && a.is_from_moodle == b.is_from_moodle &&
         (!a.is_from_moodle || sorted_words(person_in(a)) == sorted_words(person_in(b)));
}

bool has_code(const HandIn& work) { return !work.submission.files.empty() || !work.others.empty(); }

class StudentIndex {
 public:
  StudentIndex(const Record& record, const Text& title) : record_(record), title_(title) {
    for (std::size_t i = 0; i < record.students.size(); ++i) {
      const Author& author = record.students[i].work.author;
      const Names names = names_of(author, title);
      by_id_[author.id].push_back(i);
      by_own_[names.own].push_back(i);
      by_alias_[names.alias].push_back(i);
    }
    for (auto* index : {&by_id_, &by_own_, &by_alias_}) index->erase("");
  }

  // By the strongest sign that fits anybody.
  [[nodiscard]] Places likely(const Author& author) {
    const Names names = names_of(author, title_);
    for (Places found : {by_id_[author.id], by_own_[author.came_alone ? names.own : names.alias],
                         by_own_[names.own], by_own_[names.alias], by_alias_[names.own]}) {
      std::erase_if(found,
                    [&](std::size_t i) { return !may_be_one(author, record_.students[i].work.author); });
      if (!found.empty()) return found;
    }
    return {};
  }

 private:
  const Record& record_;
  const Text& title_;
  std::map<std::string, Places> by_id_, by_own_, by_alias_;
};

Places called_exactly(const Record& record, const std::string& typed) {
  const std::string plain = plain_name(typed);
  const std::vector<std::function<bool(const HandIn&)>> signs{
      [&](const HandIn& work) { return work.author.in_full() == typed; },
      [&](const HandIn& work) { return !work.author.id.empty() && folded(work.author.id) == folded(typed); },
      [&](const HandIn& work) { return work.author.name == typed; },
      [&](const HandIn& work) { return work.file == typed && !typed.empty(); },
      [&](const HandIn& work) { return plain_name(person_in(work.author)) == plain; }};
  for (const auto& fits : signs) {
    Places found;
    for (std::size_t i = 0; i < record.students.size(); ++i) {
      if (fits(record.students[i].work)) found.push_back(i);
    }
    if (!found.empty()) return found;
  }
  return {};
}

std::size_t only_one(const Record& record, const Places& found, const std::string& typed) {
  if (found.size() == 1) return found.front();
  const auto in_full = [&](std::size_t i) {
    const HandIn& work = record.students[i].work;
    return work.author.id.empty() && work.author.name == typed ? work.file : work.author.in_full();
  };
  throw BadInput(say("{} fits several students: {}. Give the whole name, or the ID.",
                     "{} vale para varios estudiantes: {}. Indica el nombre completo o el ID.", quote(typed),
                     names_in_words(mapped(found, in_full))));
}

// Namesakes are told apart by their work, and then by its file. Each student is claimed once.
void claim(const Record& record, const std::vector<Places>& likely, std::vector<Arrival>& arrivals) {
  std::set<std::size_t> claimed;
  for (const Arrival& arrival : arrivals) {
    if (arrival.entry) claimed.insert(*arrival.entry);
  }
  const std::vector<bool (*)(const HandIn&, const HandIn&)> signs{
      [](const HandIn& a, const HandIn& b) { return a.checksum == b.checksum && a.file == b.file; },
      [](const HandIn& a, const HandIn& b) { return a.author.name == b.author.name && a.file == b.file; },
      [](const HandIn& /*a*/, const HandIn& /*b*/) { return true; }};
  for (const auto fits : signs) {
    for (std::size_t i = 0; i < arrivals.size(); ++i) {
      Places found = likely[i];
      std::erase_if(found, [&](std::size_t one) {
        return claimed.contains(one) || !fits(arrivals[i].work, record.students[one].work);
      });
      if (arrivals[i].entry || found.empty() || (found.size() > 1 && fits != signs.front())) continue;
      arrivals[i].entry = found.front();
      claimed.insert(found.front());
    }
  }
}

// Work from another folder, most of whose names are new, is another section's: its Ana is another Ana.
void part_other_section(const Record& record, std::vector<Arrival>& arrivals) {
  constexpr std::size_t least_new = 3;
  const auto known = static_cast<std::size_t>(std::count_if(
      arrivals.begin(), arrivals.end(), [](const Arrival& one) { return one.entry.has_value(); }));
  if (arrivals.size() - known < std::max(least_new, known + 1)) return;
  for (Arrival& arrival : arrivals) {
    if (!arrival.entry || !arrival.work.author.id.empty()) continue;
    const HandIn& earlier = record.students[*arrival.entry].work;
    if (earlier.checksum != arrival.work.checksum && earlier.author.folder != arrival.work.author.folder &&
        !contains(earlier.author.name, "/"))
      arrival.entry.reset();
  }
}

}  // namespace

std::vector<Arrival> arrivals_in(const Record& record, std::vector<HandIn> works, const Text& title,
                                 const std::vector<std::string>& names) {
  StudentIndex index(record, title);
  std::vector<Arrival> arrivals;
  std::vector<Places> likely;
  for (HandIn& work : works) {
    const std::string name(arrivals.size() < names.size() ? trimmed(names[arrivals.size()]) : "");
    Arrival& arrival = arrivals.emplace_back(Arrival{std::move(work)});
    likely.push_back(name.empty() ? index.likely(arrival.work.author) : Places{});
    if (name.empty()) continue;
    if (arrival.work.file.empty() && !arrival.work.submission.files.empty())
      arrival.work.file = arrival.work.submission.main().name;
    arrival.work.author = {name};
    if (const Places found = called_exactly(record, name); !found.empty())
      arrival.entry = only_one(record, found, name);
  }
  claim(record, likely, arrivals);
  part_other_section(record, arrivals);
  std::set<std::string> taken;
  for (const Entry& entry : record.students) taken.insert(entry.work.author.in_full());
  for (Arrival& arrival : arrivals) {
    Author& author = arrival.work.author;
    if (!arrival.entry) {
      if (author.id.empty() && taken.contains(author.name) && !author.folder.empty())
        author.name = std::exchange(author.folder, {}) + '/' + author.name;
      continue;
    }
    const HandIn& earlier = record.students[*arrival.entry].work;
    if (author.id.empty() || !earlier.author.id.empty()) author = earlier.author;
    arrival.effect = earlier.checksum == arrival.work.checksum      ? Arrival::Effect::same
                     : has_code(earlier) && !has_code(arrival.work) ? Arrival::Effect::is_ignored
                                                                    : Arrival::Effect::replaces;
  }
  return arrivals;
}

std::vector<std::size_t> enrol(Record& record, std::vector<Arrival> arrivals,
                               const std::vector<Text>& notes) {
  std::vector<Entry>& students = record.students;
  const auto joining = static_cast<std::size_t>(
      std::count_if(arrivals.begin(), arrivals.end(), [](const Arrival& one) { return !one.entry; }));
  require_class_size(students.size() + joining);
  if (arrivals.size() - joining == students.size()) record.notes.clear();
  for (const Text& note : notes) {
    if (!has_item(record.notes, note)) record.notes.push_back(note);
  }
  std::set<std::string> keys;
  for (const Entry& entry : students) keys.insert(entry.key);
  Places places;
  for (Arrival& arrival : arrivals) {
    places.push_back(arrival.entry.value_or(students.size()));
    if (!arrival.entry) {
      std::string key = checksum_of(arrival.work.author.in_full() + arrival.work.checksum);
      while (!keys.insert(key).second) key = checksum_of(key);
      students.push_back({key});
    }
    if (arrival.effect == Arrival::Effect::is_ignored) continue;
    students[places.back()].work = std::move(arrival.work);
    add_runs(students[places.back()], {});
  }
  return places;
}

std::vector<Text> news_of(const std::vector<Arrival>& arrivals) {
  std::vector<Text> news;
  const auto tell = [&](Arrival::Effect effect, const Text& what) {
    std::vector<Text> names;
    for (const Arrival& arrival : arrivals) {
      if (arrival.effect == effect) names.push_back(verbatim(arrival.work.author.in_full()));
    }
    if (!names.empty()) news.push_back(say("{}: {}.", "{}: {}.", what, joined(names, ", ")));
  };
  tell(Arrival::Effect::joins, say("New in the class", "Se añade al curso"));
  tell(Arrival::Effect::replaces,
       say("New work replaces the earlier one of", "El trabajo nuevo reemplaza al anterior de"));
  tell(Arrival::Effect::is_ignored,
       say("The new files hold no program, so the earlier work stays for",
           "Los archivos nuevos no traen ningún programa, así que se conserva el trabajo anterior de"));
  return news;
}

std::size_t student_called(const Record& record, const std::string& typed) {
  Places found = called_exactly(record, typed);
  const std::vector<std::string> sought = sorted_words(typed);
  const bool needs_words = found.empty() && !sought.empty();
  for (std::size_t i = 0; needs_words && i < record.students.size(); ++i) {
    std::string name = record.students[i].work.author.name;
    std::replace(name.begin(), name.end(), '/', ' ');
    const std::vector<std::string> own = sorted_words(name);
    if (std::includes(own.begin(), own.end(), sought.begin(), sought.end())) found.push_back(i);
  }
  if (!found.empty()) return only_one(record, found, typed);
  throw BadInput(joined({say("The record has no student called {}.",
                             "El registro no tiene ningún estudiante llamado {}.", quote(typed)),
                         suggestion(typed, mapped(record.authors(), &Author::name))},
                        " "));
}

}  // namespace recreo::grade
