#include "grade/classroom/file_names.hpp"

#include <algorithm>
#include <charconv>

#include "text/strings.hpp"

namespace recreo::grade {
namespace {

// `list` has a space before and after each word.
bool is_listed(std::string_view word, std::string_view list) {
  return word.find(' ') == word.npos && list.find(' ' + std::string(word) + ' ') != list.npos;
}

bool has_listed_word(std::string_view name, std::string_view list) {
  const std::string lower = folded(name);
  const std::vector<std::string_view> parts = words(lower, "/ _-.,()0123456789");
  return std::any_of(parts.begin(), parts.end(),
                     [&](std::string_view word) { return is_listed(word, list); });
}

std::string ending_of(std::string_view path) {
  const std::string_view name = base_name(path);
  return name.find('.') == name.npos ? "" : folded(name.substr(name.rfind('.') + 1));
}

// What editors, archivers and package managers leave behind.
bool is_litter(std::string_view part) {
  return part.starts_with('.') || part.starts_with("~$") || part.ends_with('~') ||
         is_listed(
             folded(part),
             " __macosx __pycache__ thumbs.db desktop.ini venv site-packages node_modules cmakefiles ") ||
         is_listed(ending_of(part), " asv pyc o obj bak swp ");
}

std::string_view without_notepad_ending(std::string_view path) {
  if (ending_of(path) != "txt") return path;
  const std::string_view before = path.substr(0, path.rfind('.'));
  return is_listed(ending_of(before), " m py c cpp ") ? before : path;
}

}  // namespace

std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view stem_of(std::string_view path) {
  const std::string_view name = base_name(path);
  return name.substr(0, name.rfind('.'));
}

std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

FileKind kind_of(std::string_view path) {
  const std::string ending = ending_of(without_notepad_ending(path));
  if (ending == "m") return FileKind::matlab;
  if (ending == "py") return FileKind::python;
  if (ending == "zip") return FileKind::zip;
  if (is_listed(ending, " c cpp cc cxx ")) return FileKind::c;
  if (is_listed(ending, " h hpp hh ")) return FileKind::header;
  if (is_listed(ending, " ipynb mlx mlapp java js ts cs r jl go rs kt pas psc vb sb3 "))
    return FileKind::other_program;
  if (is_listed(ending, " rar 7z tar gz tgz ")) return FileKind::other_archive;
  if (is_listed(ending, " pdf doc docx odt rtf ppt pptx html mp4 mov avi mkv webm exe dll pdb jar iso "))
    return FileKind::document;
  return FileKind::data;
}

Wish wish_for(std::string_view path) {
  const std::vector<std::string_view> parts = split(path, "/");
  if (std::any_of(parts.begin() + 1, parts.end(), is_litter)) return Wish::nothing;
  const FileKind kind = kind_of(path);
  if (is_source(kind)) return Wish::text;
  return kind == FileKind::zip ? Wish::unpacking : kind == FileKind::data ? Wish::bytes : Wish::name;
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
  return folder.find_first_of("+@") == 0 ||
         is_listed(
             folded(folder),
             " src source code codigo fuente include lib private utils utiles funciones functions bin build debug "
             "release doc docs informe report data datos img images imagenes figuras capturas ");
}

bool is_usual_for_program(std::string_view name) {
  return has_listed_word(
      name,
      " main principal juego game programa program tarea homework proyecto project practica "
      "ejercicio exercise deber taller ");
}

std::vector<std::size_t> version_in(std::string_view path) {
  std::vector<std::size_t> version{
      has_listed_word(path, " final definitivo definitiva corregido corregida fixed ")};
  for (std::size_t at = 0; (at = path.find_first_of("0123456789", at)) != path.npos;) {
    version.push_back(0);
    at = std::from_chars(path.data() + at, path.data() + path.size(), version.back()).ptr - path.data();
  }
  return version;
}

bool is_set_aside(std::string_view path) {
  return has_listed_word(
      path,
      " old viejo vieja antiguo anterior backup respaldo copy copia draft borrador test tests "
      "prueba pruebas probar ");
}

}  // namespace recreo::grade
