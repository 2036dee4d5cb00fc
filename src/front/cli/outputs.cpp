#include "front/cli/outputs.hpp"

#include "core/csv.hpp"
#include "front/canvas/figure.hpp"
#include "front/cli/replacing.hpp"
#include "front/play/show_in_window.hpp"
#include "scene/layout.hpp"
#include "system/archive.hpp"
#include "system/files.hpp"
#include "system/interrupt.hpp"
#include "text/strings.hpp"

namespace recreo::cli {
namespace {

namespace fs = std::filesystem;

bool are_one_file(const std::string& first, const std::string& second) {
  std::error_code error;
  return fs::equivalent(first, second, error) || resolved(first) == resolved(second);
}

bool is_earlier_output(const Invocation& invocation, const Setting& output) {
  const std::string& path = invocation.settings.text(output);
  std::error_code ignored;
  if (!fs::is_directory(path, ignored)) return fs::exists(path, ignored) && !may_be_users_work(path);
  return output.key() == flag::feedback.key() && !earlier_feedback(invocation).empty();
}

void refuse_double_use(const Invocation& invocation, const Setting& output) {
  const Settings& settings = invocation.settings;
  const std::string& path = settings.text(output);
  std::vector<std::string> others = invocation.operands;
  // On a second run, `class/*` also names what the first one wrote there.
  if (others.size() > 1 && is_earlier_output(invocation, output)) others.clear();
  for (const Setting& other : all_flags(*invocation.command, invocation.subject)) {
    if (other.kind == Kind::file && other.key() != output.key() && settings.has(other))
      others.push_back(settings.text(other));
  }
  for (const std::string& other : others) {
    if (!are_one_file(path, other)) continue;
    throw BadInput(say("This command already uses \"{}\" for something else. Choose another name.",
                       "Este comando ya usa «{}» para otra cosa. Elige otro nombre.", path),
                   output.key());
  }
}

// Checks the file again, as somebody may have edited it while the work ran.
void replace_file(const std::string& path, std::string_view bytes, const std::string& key) {
  refuse_to_replace_work(path, key);
  write_file(path, bytes);
}

bool wants_zip(const Invocation& invocation) {
  return folded(invocation.settings.text(flag::feedback)).ends_with(".zip");
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error) return;
  throw Error(say("Cannot make the folder \"{}\": {}.", "No se puede crear la carpeta «{}»: {}.",
                  folder.native(), reason_for(error.value())));
}

Error no_picture() {
  return Error(say(
      "That picture cannot be drawn, as this result lacks its figures. The report says which it has.",
      "No se puede hacer ese dibujo porque a este resultado le faltan sus cifras. El informe dice cuáles tiene."));
}

}  // namespace

void check_outputs(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  for (const Setting& shaper : {flag::decimal_comma, flag::worksheet}) {
    if (!settings.has(shaper) || settings.has(flag::csv)) continue;
    throw BadInput(say("Name the spreadsheet to write too, as in: --csv marks.csv",
                       "Indica también la hoja que se va a guardar, como en: --csv notas.csv"),
                   shaper.key());
  }
  for (const auto& [one, needed] : {std::pair(flag::replace_marks, flag::worksheet),
                                    {flag::regrade, flag::record},
                                    {flag::student, flag::record}}) {
    if (settings.has(one) && !settings.has(needed))
      throw BadInput(say("It needs --{} too.", "Necesita también --{}.", needed.name), one.key());
  }
  for (const Setting& output : {flag::out, flag::csv, flag::key, flag::feedback}) {
    if (!settings.has(output)) continue;
    refuse_double_use(invocation, output);
    const std::string& path = settings.text(output);
    if (output.key() == flag::out.key() && !invocation.command->writes_document) check_figure_path(path);
    if (output.key() == flag::feedback.key() && !wants_zip(invocation)) continue;  // see check_feedback
    refuse_to_replace_work(path, output.key());
    check_writable(path);
  }
}

void present(const Invocation& invocation, const std::function<Findings(const Work&)>& find) {
  const Findings findings = invocation.with_progress(find);
  const auto write_picture = [&] {
    if (!invocation.settings.has(flag::out) || findings.pictures.empty()) return;
    refuse_to_replace_work(invocation.settings.text(flag::out), flag::out.key());
    write_figure(invocation.settings.text(flag::out),
                 draw(findings.pictures[0].picture, invocation.language));
  };
  present(invocation, findings, {[&] { write_spreadsheet(invocation, findings); }, write_picture});
}

void present(const Invocation& invocation, const Findings& findings,
             const std::vector<std::function<void()>>& writes) {
  const Settings& settings = invocation.settings;
  // The files are written before anything is printed, so that `| head` cannot stop them from being written.
  std::exception_ptr failure;
  for (const std::function<void()>& write : writes) {
    try {
      write();
    } catch (const Error&) {
      if (!failure) failure = std::current_exception();
    }
  }
  if (invocation.wants_json()) {
    invocation.print_json(findings.json);
  } else {
    invocation.out().print(findings.report + mapped(findings.pictures, [](const NamedPicture& named) {
                             return Block(named.picture);
                           }));
  }
  if (failure) std::rethrow_exception(failure);
  if ((settings.has(flag::out) || settings.has(flag::window)) && findings.pictures.empty())
    throw no_picture();
  if (settings.has(flag::window))
    play::show_in_window(draw(findings.pictures[0].picture, invocation.language), invocation.errors());
}

void write_spreadsheet(const Invocation& invocation, const Findings& findings) {
  const Settings& settings = invocation.settings;
  if (!settings.has(flag::csv)) return;
  write_csv(invocation, to_csv(findings.spreadsheet, invocation.language, settings.has(flag::decimal_comma)));
}

void write_csv(const Invocation& invocation, std::string_view bytes) {
  replace_file(invocation.settings.text(flag::csv), bytes, flag::csv.key());
  remember_as_own(bytes);
}

void check_feedback(const Invocation& invocation, const std::vector<std::string>& paths) {
  if (!invocation.settings.has(flag::feedback) || wants_zip(invocation)) return;
  const fs::path folder = invocation.settings.text(flag::feedback);
  make_folder(folder);
  check_writable(folder / ".html");
  for (const std::string& path : paths) refuse_to_replace_work(folder / path, flag::feedback.key());
}

void write_feedback(const Invocation& invocation, const std::vector<std::string>& paths,
                    const std::function<std::string(std::size_t)>& page) {
  if (!invocation.settings.has(flag::feedback)) return;
  const fs::path place = invocation.settings.text(flag::feedback);
  std::vector<Unpacked> pages;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    if (interruption() != 0) throw Interrupted();
    pages.push_back({paths[i], page(i)});
  }
  if (wants_zip(invocation)) return replace_file(place, zip_of(pages), flag::feedback.key());
  for (const Unpacked& file : pages) {
    make_folder((place / file.path).parent_path());
    replace_file(place / file.path, file.content, flag::feedback.key());
  }
}

std::vector<fs::path> earlier_feedback(const Invocation& invocation) {
  if (!invocation.settings.has(flag::feedback)) return {};
  const fs::path place = resolved(invocation.settings.text(flag::feedback));
  std::error_code error;
  for (fs::recursive_directory_iterator entry(place, error), end; entry != end; entry.increment(error)) {
    if (!entry->is_directory(error) && entry->path().extension() != ".html") return {};
  }
  return {place.has_filename() ? place : place.parent_path()};
}

}  // namespace recreo::cli
