#include "grade/classroom/file_names.hpp"

#include <algorithm>

#include "grade/languages/language.hpp"

namespace recreo::grade {
namespace {

// `list` has a space before and after each word.
bool is_listed(std::string_view word, std::string_view list) {
  return word.find(' ') == word.npos && list.find(' ' + std::string(word) + ' ') != list.npos;
}

constexpr std::string_view parts_of_work =
    " src source code codigo include lib private utils utiles funciones functions bin build debug release doc docs "
    "informe report data datos img images imagenes figuras capturas ";
constexpr std::string_view tests = " test tests prueba pruebas probar ";
// Words that name the work and not its author. A missing word is taken for a student's name, which at worst
// adds a row to the class.
constexpr std::string_view names_for_work =
    " main principal juego game programa program tarea homework proyecto project practica ejercicio exercise ej "
    "deber taller parte part entrega solucion solution intento version v final definitivo definitiva corregido "
    "corregida fixed nuevo nueva new old viejo vieja antiguo anterior backup respaldo copy copia draft borrador "
    "carpeta folder python matlab cpp mi my el la de y and ";

// What editors, archivers and package managers leave behind.
bool is_litter(std::string_view part) {
  return part.starts_with('.') || part.starts_with("~$") || part.ends_with('~') ||
         is_listed(
             folded(part),
             " __macosx __pycache__ thumbs.db desktop.ini venv site-packages node_modules cmakefiles ") ||
         is_listed(extension_of(part), " .asv .pyc .o .obj .bak .swp ");
}

std::string_view without_notepad_ending(std::string_view path) {
  if (extension_of(path) != ".txt") return path;
  const std::string_view before = path.substr(0, path.rfind('.'));
  return has_item(program_extensions(), extension_of(before)) ? before : path;
}

}  // namespace

std::string_view first_part(std::string_view path) { return take_word(path, "/"); }

std::string_view without_zip_ending(std::string_view name) {
  return kind_of(name) == FileKind::zip ? stem_of(name) : name;
}

FileKind kind_of(std::string_view path) {
  path = without_notepad_ending(path);
  const std::string ending = extension_of(path);
  if (const ProgrammingLanguage* const language = language_of(path))
    return has_item(language->extensions, ending) ? FileKind::program : FileKind::header;
  if (ending == ".zip") return FileKind::zip;
  if (is_listed(ending, " .ipynb .mlx .mlapp .java .js .ts .cs .r .jl .go .rs .kt .pas .psc .vb .sb3 "))
    return FileKind::other_program;
  if (is_listed(ending, " .rar .7z .tar .gz .tgz ")) return FileKind::other_archive;
  if (is_listed(
          ending,
          " .pdf .doc .docx .odt .rtf .ppt .pptx .html .mp4 .mov .avi .mkv .webm .exe .dll .pdb .jar .iso "))
    return FileKind::document;
  return FileKind::data;
}

bool may_be_work(std::string_view path) {
  if (path.ends_with('/')) return kind_of(path.substr(0, path.size() - 1)) == FileKind::zip;
  return kind_of(path) <= FileKind::zip;
}

ReadMode read_mode_of(std::string_view path) {
  const std::vector<std::string_view> parts = split(path, "/");
  if (std::any_of(parts.begin() + 1, parts.end(), is_litter)) return ReadMode::nothing;
  const FileKind kind = kind_of(path);
  if (is_source(kind)) return ReadMode::text;
  return kind == FileKind::zip    ? ReadMode::unpacking
         : kind == FileKind::data ? ReadMode::bytes
                                  : ReadMode::name;
}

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

std::string called_as(std::string_view path) {
  const bool is_folder = path.find('/') != path.npos && path.find_first_of("+@") != 0;
  const std::string name = original_name(take_word(path, "/"));
  const std::vector<std::string_view> parts = words(name, " +@-.");
  return parts.empty() ? "" : std::string(parts.front()) + (is_folder ? "/" : "");
}

bool is_part_of_work(std::string_view folder) {
  return folder.find_first_of("+@") == 0 || is_listed(folded(folder), parts_of_work) ||
         is_listed(folded(folder), tests);
}

bool is_test(std::string_view path) {
  const std::string lower = folded(path);
  return has_any(words(lower, "/ _-.,()0123456789"),
                 [](std::string_view word) { return is_listed(word, tests); });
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
                          is_listed(letters, names_for_work) || speaks_of(title, letters);
    if (!is_usual || word.size() - letters.size() >= id_digits) owner.emplace(word);
  }
  return owner;
}

}  // namespace recreo::grade
