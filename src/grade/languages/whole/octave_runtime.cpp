#include <fmt/ranges.h>

#include <algorithm>

#include "grade/languages/octave/program.hpp"
#include "grade/languages/whole/runtime.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view octave_surroundings =
#include "embedded/surroundings.m.inc"
#include "embedded/surroundings_figures.m.inc"
    ;

// Each `while` reports its laps. Every game starts clean, so `clear all` need not make Octave read its whole
// library again.
std::string watched(std::string_view source) {
  const matlab::Tokens tokens = matlab::tokens_of(source);
  std::string text;
  const char* copied = source.data();
  for (int place = 0; place < tokens.size(); ++place) {
    const matlab::Token& token = tokens[place];
    const bool clears_all = token.kind == matlab::Token::Kind::words && trimmed(token.text) == "all" &&
                            tokens[place - 1].text == "clear";
    if (!token.is("while") && !clears_all) continue;
    text.append(copied, token.text.data() - copied) += clears_all ? "" : "while recreo_lap() & ";
    copied = token.text.data() + token.text.size();
  }
  return text.append(copied, source.data() + source.size());
}

Submission watched(Submission submission) {
  for (SubmittedFile& file : submission.files) {
    if (extension_of(file.name) == ".m") file.content = watched(file.content);
  }
  return submission;
}

class OctaveRuntime : public Runtime {
 public:
  OctaveRuntime(const Submission& submission, const Allowance& allowance)
      : Runtime(submission),
        program_(watched(submission), octave_surroundings),
        sandboxed_(allowance.sandboxed) {
    const matlab::Outline outline = matlab::outline_of(submission.main().content);
    if (outline.kind == matlab::Outline::Kind::function) entry_ = outline.functions.front();
    std::erase(entry_.parameters, "varargin");
    std::erase(entry_.results, "varargout");
  }

  [[nodiscard]] std::variant<Launch, Complaint> launch() const override {
    const bool has_persistent = std::ranges::any_of(program_.code().files, [](const auto& file) {
      return file.second.text.find("persistent") != std::string::npos;
    });
    const auto quoted = mapped(entry_.results, [](const std::string& name) { return '\'' + name + '\''; });
    return program_.launch(fmt::format("recreo_serve({{{}}}, {})", fmt::join(quoted, ", "), has_persistent),
                           sandboxed_);
  }

  [[nodiscard]] const Scratch& scratch() const override { return program_.scratch(); }
  [[nodiscard]] std::vector<std::string> parameters() const override { return entry_.parameters; }

  [[nodiscard]] FileNames names() const override {
    FileNames all;
    for (const auto& [name, file] : program_.code().files)
      all.emplace(file.folder + name + ".m", file.origin.name);
    return all;
  }

  // The adapter gives what recreo_failure does.
  void complete(Ending& ending) const override {
    if (ending.cause == Ending::Cause::crashed)
      ending = ending_of(program_.failure(ending.words.key()).complaint);
  }

 private:
  OctaveProgram program_;
  bool sandboxed_;
  matlab::Definition entry_;
};

}  // namespace

std::unique_ptr<Runtime> octave_runtime(const Submission& submission, const Allowance& allowance) {
  return std::make_unique<OctaveRuntime>(submission, allowance);
}

}  // namespace recreo::grade
