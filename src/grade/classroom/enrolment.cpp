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

// Two ways to call an author: `ana` is also `groupa/ana`, after the folder that she came in. A lone file such
// as `juego.py` names nobody, so it is `luis/juego`, and also `luis`. Two aliases never match each other.
struct Names {
  std::string own;
  std::string alias;
};

bool names_nobody(const Author& author, const Text& title) {
  return author.came_alone && author.id.empty() &&
         owner_words_in(base_name(without_ending(author.person())), title).empty();
}

Names names_of(const Author& author, const Text& title) {
  const std::string& name = author.person();
  const std::string whole = author.folder.empty() ? name : author.folder + '/' + name;
  if (!names_nobody(author, title)) return {plain_name(name), author.id.empty() ? plain_name(whole) : ""};
  const std::string_view path = contains(name, "/") ? name : whole;
  return {plain_name(path), plain_name(parent_of(path))};
}

// Moodle numbers teams apart from people, and both anew for each assignment.
bool may_be_one(const Author& a, const Author& b) {
  if (a.id.empty() || b.id.empty()) return true;
  return a.id == b.id && a.is_from_moodle == b.is_from_moodle &&
         (!a.is_from_moodle || sorted_words(a.person()) == sorted_words(b.person()));
}

bool has_code(const HandIn& work) {
  return (!work.submission.files.empty() && work.submission.emptiness().empty()) || !work.others.empty();
}

// Whether half the lines of the shorter are in the other, as they are after a correction.
bool share_code(const HandIn& a, const HandIn& b) {
  const auto lines_of = [](const HandIn& work) {
    std::set<std::string_view> lines;
    if (work.submission.files.empty()) return lines;
    for (const std::string_view line : words(work.submission.main().content, "\n"))
      lines.insert(trimmed(line));
    return lines;
  };
  const std::set<std::string_view> first = lines_of(a);
  const std::set<std::string_view> second = lines_of(b);
  const auto shared =
      std::count_if(first.begin(), first.end(), [&](auto line) { return second.contains(line); });
  return 2 * shared >= std::min(std::ssize(first), std::ssize(second));
}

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

  // Those whose work came from the same place, or else those of the strongest sign that fits anybody.
  [[nodiscard]] Places likely(const HandIn& work) {
    const Author& author = work.author;
    const Names names = names_of(author, title_);
    const auto is_another = [&](std::size_t i) {
      const HandIn& known = record_.students[i].work;
      // One student's `tarea.py` may have been saved over another's.
      const bool are_nameless = names_nobody(author, title_) && names_nobody(known.author, title_);
      return !may_be_one(author, known.author) || (are_nameless && !share_code(work, known));
    };
    Places strongest;
    for (Places found : {by_id_[author.id], by_own_[names.own], by_own_[names.alias], by_alias_[names.own]}) {
      std::erase_if(found, is_another);
      if (strongest.empty()) strongest = found;
      std::erase_if(found,
                    [&](std::size_t i) { return record_.students[i].work.author.origin != author.origin; });
      if (!found.empty()) return found;
    }
    return strongest;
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
      [&](const HandIn& work) { return plain_name(work.author.person()) == plain; }};
  for (const auto& fits : signs) {
    Places found;
    for (std::size_t i = 0; i < record.students.size(); ++i) {
      if (fits(record.students[i].work)) found.push_back(i);
    }
    if (!found.empty()) return found;
  }
  return {};
}

Places called_in_part(const Record& record, const std::string& typed) {
  const std::vector<std::string> sought = sorted_words(typed);
  Places found;
  for (std::size_t i = 0; !sought.empty() && i < record.students.size(); ++i) {
    std::string name = record.students[i].work.author.name;
    std::replace(name.begin(), name.end(), '/', ' ');
    const std::vector<std::string> own = sorted_words(name);
    if (std::includes(own.begin(), own.end(), sought.begin(), sought.end())) found.push_back(i);
  }
  return found;
}

BadInput nobody_called(const Record& record, const std::string& typed) {
  return BadInput(joined({say("The record has no student called {}.",
                              "El registro no tiene ningún estudiante llamado {}.", quote(typed)),
                          suggestion(typed, mapped(record.authors(), &Author::name))},
                         " "));
}

std::size_t only_one(const Record& record, const Places& found, const std::string& typed) {
  if (found.size() == 1) return found.front();
  const auto in_full = [&](std::size_t i) {
    const HandIn& work = record.students[i].work;
    return work.author.id.empty() && work.author.name == typed ? work.file : work.author.in_full();
  };
  throw BadInput(say("{} fits several students: {}. Name one of those, or give an ID.",
                     "{} vale para varios estudiantes: {}. Nombra a uno de ellos, o indica un ID.",
                     quote(typed), names_in_words(mapped(found, in_full))));
}

// Nothing for a new student. A part of a name may be meant either way, and replacing work takes no guess.
std::optional<std::size_t> owner_called(const Record& record, const std::string& typed) {
  if (const Places found = called_exactly(record, typed); !found.empty())
    return only_one(record, found, typed);
  if (typed.find_first_not_of("0123456789") == typed.npos) throw nobody_called(record, typed);
  const Places like = called_in_part(record, typed);
  if (like.empty()) return std::nullopt;
  throw BadInput(
      say("{} is like {}. Give that name exactly, or a fuller one if this is another student.",
          "{} se parece a {}. Escribe ese nombre tal cual, o uno más completo si es otro estudiante.",
          quote(typed), quote(record.students[like.front()].work.author.name)));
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
    if (earlier.checksum != arrival.work.checksum && earlier.author.origin != arrival.work.author.origin &&
        !contains(earlier.author.name, "/"))
      arrival.entry.reset();
  }
}

void name_apart(Author& author, const std::set<std::string>& taken) {
  if (!author.id.empty() || !taken.contains(author.name)) return;
  author.own_name = author.name;
  const std::string path = author.folder.empty() ? author.name : author.folder + '/' + author.name;
  author.name = path;
  for (int copy = 2; taken.contains(author.name); ++copy) author.name = fmt::format("{} ({})", path, copy);
}

// Work that is given alone is meant, even if it is older.
void compare(Arrival& arrival, const HandIn& earlier, bool is_alone) {
  using Effect = Arrival::Effect;
  HandIn& work = arrival.work;
  arrival.effect = earlier.checksum == work.checksum                          ? Effect::same
                   : has_code(earlier) && !has_code(work)                     ? Effect::lacks_program
                   : !is_alone && has_item(earlier.superseded, work.checksum) ? Effect::is_superseded
                                                                              : Effect::replaces;
  work.superseded = earlier.superseded;
  std::erase(work.superseded, work.checksum);
  if (arrival.effect == Effect::replaces && work.author.origin != earlier.author.origin)
    work.superseded.push_back(earlier.checksum);
  if (work.author.id.empty() || !earlier.author.id.empty()) work.author = earlier.author;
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
    likely.push_back(name.empty() ? index.likely(arrival.work) : Places{});
    if (name.empty()) continue;
    if (arrival.work.file.empty() && !arrival.work.submission.files.empty())
      arrival.work.file = arrival.work.submission.main().name;
    arrival.work.author = {name};
    arrival.entry = owner_called(record, name);
  }
  claim(record, likely, arrivals);
  part_other_section(record, arrivals);
  std::set<std::string> taken;
  for (const Entry& entry : record.students) taken.insert(entry.work.author.in_full());
  for (Arrival& arrival : arrivals) {
    if (arrival.entry)
      compare(arrival, record.students[*arrival.entry].work, arrivals.size() == 1);
    else
      name_apart(arrival.work.author, taken);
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
    if (arrival.effect > Arrival::Effect::replaces) continue;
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
  tell(Arrival::Effect::replaces, say("Work replaced for", "Se reemplaza el trabajo de"));
  tell(Arrival::Effect::is_superseded,
       say("This work had been corrected since, so the correction stays for",
           "Esta entrega ya se había corregido, así que se conserva la corrección de"));
  tell(Arrival::Effect::lacks_program,
       say("The new files hold no program, so the earlier work stays for",
           "Los archivos nuevos no traen ningún programa, así que se conserva el trabajo anterior de"));
  return news;
}

std::size_t student_called(const Record& record, const std::string& typed) {
  Places found = called_exactly(record, typed);
  if (found.empty()) found = called_in_part(record, typed);
  if (found.empty()) throw nobody_called(record, typed);
  return only_one(record, found, typed);
}

}  // namespace recreo::grade
