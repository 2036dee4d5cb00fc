#include "grade/classroom/unrunnable.hpp"

#include <map>

#include "grade/classroom/file_names.hpp"

namespace recreo::grade {
namespace {

std::string_view other_language_of(std::string_view path) {
  static const std::map<std::string, std::string_view> by_extension{
      {".java", "Java"},       {".psc", "PSeInt"},    {".cs", "C#"},
      {".js", "JavaScript"},   {".ts", "TypeScript"}, {".r", "R"},
      {".rmd", "R"},           {".jl", "Julia"},      {".go", "Go"},
      {".rs", "Rust"},         {".kt", "Kotlin"},     {".pas", "Pascal"},
      {".vb", "Visual Basic"}, {".bas", "BASIC"},     {".sb2", "Scratch"},
      {".sb3", "Scratch"},     {".php", "PHP"},       {".rb", "Ruby"},
      {".lua", "Lua"},         {".swift", "Swift"},   {".dart", "Dart"},
      {".scala", "Scala"},     {".hs", "Haskell"},    {".f90", "Fortran"},
      {".sce", "Scilab"},      {".ino", "Arduino"},   {".fprg", "Flowgorithm"},
      {".rap", "Raptor"},      {".dfd", "DFD"},       {".mlapp", "App Designer"},
      {".slx", "Simulink"}};
  const auto found = by_extension.find(extension_of(path));
  return found == by_extension.end() ? "" : found->second;
}

Text kind_of_document(std::string_view path) {
  const auto is_among = [&](std::string_view list) { return has_item(words(list), extension_of(path)); };
  if (is_online_text(path))
    return say("text that was typed into Moodle, with no program in it",
               "un texto escrito en Moodle, sin ningún programa");
  if (is_among(".doc .docx")) return say("a Word document", "un documento de Word");
  if (is_among(".pdf")) return say("a PDF document", "un documento PDF");
  if (is_among(".odt .rtf .pages .txt")) return say("a text document", "un documento de texto");
  if (is_among(".ppt .pptx .odp")) return say("a presentation", "una presentación");
  if (is_among(".xls .xlsx .xlsm .ods")) return say("a spreadsheet", "una hoja de cálculo");
  if (is_among(".html .htm")) return say("a web page", "una página web");
  if (is_among(".url .lnk .gdoc .webloc"))
    return say("a shortcut to a file that is elsewhere",
               "un acceso directo a un archivo que está en otro sitio");
  if (is_picture(path)) return say("a picture", "una imagen");
  if (is_among(".mp4 .mov .avi .mkv .webm")) return say("a video", "un vídeo");
  if (is_among(".exe .class .jar")) return say("a compiled program", "un programa compilado");
  if (is_among(".cbp .dev .sln .vcxproj"))
    return say("an editor's project file", "el archivo de proyecto de un editor");
  return {};
}

}  // namespace

bool is_in_other_language(std::string_view path) { return !other_language_of(path).empty(); }

bool is_picture(std::string_view path) {
  return is_among(extension_of(path), " .jpg .jpeg .jfif .png .heic .webp .bmp .gif ");
}

Text why_not_run(std::string_view path) {
  if (kind_of(path) == FileKind::other_archive) {
    return say(
        "\"{}\" was not opened, because it is not a zip, a .rar or a .7z. Unpack it, and grade what it holds.",
        "No se abrió «{}» porque no es un zip, un .rar ni un .7z. Descomprímelo y evalúa lo que contiene.",
        path);
  }
  if (const std::string_view language = other_language_of(path); !language.empty()) {
    const bool takes_an = language == "R" || language.starts_with('A');
    return say("\"{}\" is {} {} program, which Recreo does not run.",
               "«{}» es {} programa de {}, y Recreo no lo ejecuta.", path, Text(takes_an ? "an" : "a", "un"),
               language);
  }
  const Text kind = kind_of_document(path);
  if (kind.empty()) return {};
  return say("\"{}\" is {}, so a teacher needs to open it.", "«{}» es {}, así que debe revisarlo un docente.",
             path, kind);
}

}  // namespace recreo::grade
