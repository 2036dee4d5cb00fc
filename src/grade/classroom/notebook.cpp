#include "grade/classroom/notebook.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

#include "core/json.hpp"
#include "grade/classroom/conversion.hpp"
#include "grade/classroom/file_names.hpp"
#include "grade/languages/language.hpp"
#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

// The outputs may be many times the size of the code, so nothing else is kept.
class NotebookReader : public Json::json_sax_t {
 public:
  explicit NotebookReader(std::string_view name) : name_(name) {}

  std::string code;
  std::string language;  // of the kernel, if the notebook names one
  bool has_cells = false;

  bool start_object(std::size_t /*size*/) override {
    keys_.emplace_back();
    return go_deeper();
  }
  bool key(std::string& name) override {
    keys_.back() = name;
    return true;
  }
  bool end_object() override {
    keys_.pop_back();
    if (is_at({"cells"})) end_cell();
    --depth_;
    return true;
  }
  bool start_array(std::size_t /*size*/) override {
    has_cells = has_cells || is_at({"cells"});
    return go_deeper();
  }
  bool end_array() override {
    --depth_;
    return true;
  }
  bool string(std::string& value) override {
    if (is_at({"cells", "source"})) source_ += value;
    if (is_at({"cells", "cell_type"})) is_code_ = value == "code";
    if (is_at({"metadata", "kernelspec", "language"}) ||
        (language.empty() && is_at({"metadata", "language_info", "name"})))
      language = value;
    return true;
  }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const std::string& /*text*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  [[nodiscard]] bool is_at(std::initializer_list<std::string_view> path) const {
    return std::equal(keys_.begin(), keys_.end(), path.begin(), path.end());
  }

  bool go_deeper() {
    constexpr int deepest = 200;
    if (++depth_ <= deepest) return true;
    throw BadInput(say("\"{}\" is past the limit of {} levels of nesting.",
                       "«{}» supera el límite de {} niveles de anidamiento.", name_, deepest));
  }

  void end_cell() {
    if (is_code_) {
      require_source_size(source_.size(), name_);
      const std::string source = with_plain_line_ends(source_);
      (code += cell_start) += '\n';
      for (std::string_view rest = source; !rest.empty();) {
        const std::string_view line = take_word(rest, "\n");
        (code += line) += line == cell_start ? " \n" : "\n";
      }
      require_source_size(code.size(), name_);
    }
    source_.clear();
    is_code_ = false;
  }

  std::string_view name_;
  std::vector<std::string> keys_;  // one for each open object
  int depth_ = 0;
  std::string source_;
  bool is_code_ = false;
};

struct WriteFile {
  std::string name;
  bool appends = false;
};

// From a line such as `%%writefile -a "/content/juego.py"`.
std::optional<WriteFile> write_file_in(std::string_view line) {
  line = trimmed(line);
  if (!has_item(std::array{"%%writefile", "%%file"}, take_word(line))) return std::nullopt;
  line = trimmed(line);
  const bool appends = line.starts_with("-a ") || line.starts_with("--append ");
  if (appends) take_word(line);
  line = trimmed(line);
  if (line.size() > 1 && line.find_first_of("\"'") == 0) line = line.substr(1, line.size() - 2);
  for (const std::string_view here : {"/content/", "./"}) {
    if (line.starts_with(here)) line.remove_prefix(here.size());
  }
  // A file outside the notebook's folder, as on Google Drive, comes to lie beside it.
  if (line.find_first_of("/~.") == 0 || line.find("..") != line.npos) line = base_name(line);
  if (base_name(line).find_first_not_of('.') == line.npos) return std::nullopt;
  return WriteFile{std::string(line), appends};
}

// Gives their contents by name, and leaves a comment for each of those cells.
std::map<std::string, std::string> take_written_files(std::string& code) {
  std::map<std::string, std::string> files;
  std::string kept;
  std::string* target = &kept;
  bool opens_cell = false;
  for (std::string_view rest = code; !rest.empty();) {
    const std::string_view line = take_word(rest, "\n");
    if (line == cell_start) target = &kept;
    const std::optional<WriteFile> order = opens_cell ? write_file_in(line) : std::nullopt;
    opens_cell = line == cell_start || (opens_cell && trimmed(line).empty());
    if (order) kept += "# ";
    (*target += line) += '\n';
    if (!order) continue;
    target = &files[order->name];
    if (!order->appends) target->clear();
  }
  code = std::move(kept);
  return files;
}

bool has_python(std::string_view code) {
  return has_any(words(code, "\n"), [](std::string_view line) {
    return !trimmed(line).empty() && trimmed(line).find_first_of("#!%") != 0;
  });
}

}  // namespace

std::string code_of_notebook(std::string_view json, std::string_view name) {
  NotebookReader reader(name);
  if (!Json::sax_parse(json, &reader) || !reader.has_cells) {
    throw BadInput(say("\"{}\" is damaged, or is not a notebook. Get a new copy of it.",
                       "«{}» está dañado o no es un cuaderno. Consigue otra copia.", name));
  }
  if (reader.language.empty() || folded(reader.language).find("python") != std::string::npos)
    return std::move(reader.code);
  throw BadInput(say("\"{}\" is a notebook in the language {}, and Recreo runs only notebooks in Python.",
                     "«{}» es un cuaderno en el lenguaje {}, y Recreo solo ejecuta cuadernos de Python.",
                     name, quote(reader.language)));
}

std::vector<Unpacked> with_written_files(std::vector<Unpacked> files) {
  constexpr std::size_t most_written = 100;
  std::map<std::string, std::size_t> places;
  for (std::size_t i = 0; i < files.size(); ++i) places.emplace(files[i].path, i);
  std::vector<Unpacked> all;
  for (const Unpacked& file : files) {
    all.push_back(file);
    if (extension_of(file.path) != ".ipynb") continue;
    const std::map<std::string, std::string> written = take_written_files(all.back().content);
    if (written.size() > most_written) {
      all.back() = {.path = file.path,
                    .refusal = say("\"{}\" writes more than the limit of {} files.",
                                   "«{}» escribe más archivos que el límite de {}.", base_name(file.path),
                                   most_written)};
      continue;
    }
    if (!written.empty() && !has_python(all.back().content)) all.pop_back();
    for (const auto& [name, content] : written) {
      std::string path = std::string(folder_of(file.path)) + name;
      // The student may have changed either the cell or the file since, so both are kept.
      if (const auto namesake = places.find(path); namesake != places.end()) {
        if (trimmed(files[namesake->second].content) == trimmed(content)) continue;
        path = fmt::format("{}{} (2){}", folder_of(path), stem_of(path), extension_of(path));
      }
      all.push_back({path, content});
    }
  }
  return all;
}

}  // namespace recreo::grade
