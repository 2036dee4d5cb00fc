#include "grade/classroom/file_names.hpp"

#include <algorithm>

#include "grade/classroom/unrunnable.hpp"
#include "grade/languages/language.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view parts_of_work =
    " src source sources code codigo include includes inc headers cabeceras lib private utils utiles funciones functions bin build debug release doc docs "
    "informe report data datos img images imagenes figuras capturas ";
constexpr std::string_view tests = " test tests prueba pruebas probar ";
// Words that name the work and not its author. A missing word is taken for a student's name, which at worst
// adds a row to the class.
constexpr std::string_view names_for_work =
    " main principal juego game programa program tarea homework proyecto project practica ejercicio exercise ej "
    "deber taller parte part entrega solucion solution intento version v final definitivo definitiva corregido "
    "corregida fixed nuevo nueva new old viejo vieja antiguo anterior backup respaldo copy copia draft borrador "
    "carpeta folder python matlab cpp mi my el la de y and ";

constexpr std::string_view online_text_marker = "_assignsubmission_onlinetext";
constexpr std::string_view online_text_stem = "onlinetext";

// What editors, compilers, archivers and package managers leave behind.
bool is_litter(std::string_view part) {
  return part.starts_with('.') || part.starts_with("~$") || part.ends_with('~') ||
         part.starts_with("cmake-build-") ||
         is_among(
             folded(part),
             " __macosx __pycache__ thumbs.db desktop.ini venv site-packages node_modules cmakefiles obj x64 ipch ") ||
         is_among(
             extension_of(part),
             " .asv .pyc .o .obj .bak .swp .depend .layout .gch .pch .ipch .ilk .idb .iobj .ipdb .tlog .sdf .ncb .suo ") ||
         folded(part).ends_with(".vc.db");
}

std::string_view without_notepad_ending(std::string_view path) {
  if (extension_of(path) != ".txt") return path;
  const std::string_view before = path.substr(0, path.rfind('.'));
  return has_item(program_extensions(), extension_of(before)) ? before : path;
}

}  // namespace

std::string_view first_part(std::string_view path) { return take_word(path, "/"); }

std::string_view without_archive_ending(std::string_view name) {
  return kind_of(name) == FileKind::archive ? stem_of(name) : name;
}

FileKind kind_of(std::string_view path) {
  path = without_notepad_ending(path);
  const std::string ending = extension_of(path);
  if (const ProgrammingLanguage* const language = language_of(path))
    return has_item(language->extensions, ending) ? FileKind::program : FileKind::header;
  if (is_among(ending, " .zip .rar .7z ")) return FileKind::archive;
  if (is_in_other_language(path)) return FileKind::other_program;
  if (is_among(ending, " .tar .gz .tgz ")) return FileKind::other_archive;
  if (is_among(
          ending,
          " .pdf .doc .docx .odt .rtf .ppt .pptx .html .mp4 .mov .avi .mkv .webm .exe .dll .pdb .jar .iso .cbp .dev .sln .vcxproj "))
    return FileKind::document;
  return FileKind::data;
}

bool may_be_work(std::string_view path) {
  if (path.ends_with('/')) return kind_of(path.substr(0, path.size() - 1)) == FileKind::archive;
  return kind_of(path) <= FileKind::archive;
}

ReadMode read_mode_of(std::string_view path) {
  const std::vector<std::string_view> parts = split(path, "/");
  if (std::any_of(parts.begin() + 1, parts.end(), is_litter)) return ReadMode::nothing;
  const FileKind kind = kind_of(path);
  const std::string ending = extension_of(without_notepad_ending(path));
  if (ending == ".mlx") return ReadMode::live_script;
  if (ending == ".ipynb" || is_online_text(path)) return ReadMode::markup;
  if (is_source(kind)) return ReadMode::text;
  return kind == FileKind::archive ? ReadMode::unpacking
         : kind == FileKind::data  ? ReadMode::bytes
                                   : ReadMode::glance;
}

// The page's own name depends on Moodle's language. The marker is on its folder, or else in front of it.
bool is_online_text(std::string_view path) {
  if (extension_of(path) != ".html") return false;
  const std::string_view parent = base_name(parent_of(path));
  return stem_of(path) == online_text_stem || base_name(path).find(online_text_marker) != path.npos ||
         parent.find(online_text_marker) != path.npos;
}

std::string typed_program_path(std::string_view page, std::string_view extension) {
  std::string path(folder_of(page));
  if (const std::size_t at = base_name(page).find(online_text_marker); at != page.npos)
    path.append(base_name(page).substr(0, at)).append(online_text_marker).append("_");
  return path.append(online_text_stem).append(extension);
}

bool is_typed_program(std::string_view path) { return stem_of(path) == online_text_stem; }

std::string original_name(std::string_view path) {
  path = without_notepad_ending(path);
  std::string_view stem = stem_of(path);
  const std::string_view ending = base_name(path).substr(stem.size());
  for (bool shortened = true; shortened;) {
    const bool bracketed = stem.ends_with(')');
    const std::string_view numbered = stem.substr(0, stem.size() - (bracketed ? 1 : 0));
    const std::size_t sign = numbered.find_last_not_of("0123456789");
    shortened =
        sign != stem.npos && sign > 0 && sign + 1 < numbered.size() && stem[sign] == (bracketed ? '(' : '-');
    if (shortened) stem = trimmed(stem.substr(0, sign));
  }
  return std::string(folder_of(path)).append(stem).append(ending);
}

bool is_called(std::string_view path, std::string_view name) {
  const std::string sought = folded(is_source(kind_of(name)) ? stem_of(name) : base_name(name));
  const std::string stem = folded(stem_of(without_notepad_ending(path)));
  const auto marks_copy = [](std::string_view word) { return word == "copy" || word == "copia"; };
  for (const std::string prefix : {"", "copy of ", "copia de ", "copy_of_", "copia_de_"}) {
    if (!stem.starts_with(prefix + sought)) continue;
    // Such as ` (1)`, `-1`, ` - copia` or a second `.py`.
    const std::string_view rest = std::string_view(stem).substr(prefix.size() + sought.size());
    const std::vector<std::string_view> added = words(rest, " -()0123456789");
    if (rest.empty() || has_item(program_extensions(), rest)) return true;
    if (rest.find_first_of(" -(") == 0 && std::all_of(added.begin(), added.end(), marks_copy)) return true;
  }
  return false;
}

std::string called_as(std::string_view path) {
  const bool is_folder = path.find('/') != path.npos && path.find_first_of("+@") != 0;
  const std::string name = original_name(take_word(path, "/"));
  const std::vector<std::string_view> parts = words(name, " +@-.");
  if (parts.empty()) return "";
  if (is_folder) return std::string(parts.front()) + '/';
  const ProgrammingLanguage* const language = language_of(name);
  return language != nullptr && language->is_compiled ? folded(parts.front()) : std::string(parts.front());
}

bool is_part_of_work(std::string_view folder) {
  return folder.find_first_of("+@") == 0 || is_among(folded(folder), parts_of_work) ||
         is_among(folded(folder), tests);
}

bool is_test(std::string_view path) {
  const std::string lower = folded(path);
  return has_any(words(lower, "/ _-.,()0123456789"),
                 [](std::string_view word) { return is_among(word, tests); });
}

bool speaks_of(const Text& title, std::string_view text) {
  const std::string lower = folded(text);
  const std::string both = folded(title.in(Language::english) + ' ' + title.in(Language::spanish));
  return has_any(words(both, " -"), [&](std::string_view word) {
    return word.size() > 3 && lower.find(word.substr(0, 5)) != lower.npos;
  });
}

OwnerWords owner_words_in(std::string_view name, const Text& title) {
  constexpr std::size_t id_digits = 4;  // a shorter number counts versions or exercises
  const std::string lower = folded(name);
  OwnerWords owner;
  for (const std::string_view word : words(lower, " _-.,()")) {
    const std::string_view letters = word.substr(0, word.find_last_not_of("0123456789") + 1);
    const bool is_usual = letters.empty() || word.size() == 1 || is_part_of_work(letters) ||
                          is_among(letters, names_for_work) || speaks_of(title, letters);
    if (!is_usual || word.size() - letters.size() >= id_digits) owner.emplace(word);
  }
  return owner;
}

}  // namespace recreo::grade
