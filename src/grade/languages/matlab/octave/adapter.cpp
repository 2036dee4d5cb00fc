#include <fmt/ranges.h>

#include "embedded/recreo_languages.hpp"
#include "grade/languages/matlab/entry.hpp"
#include "grade/languages/matlab/matlab.hpp"
#include "grade/languages/matlab/octave/program.hpp"
#include "grade/languages/matlab/slips.hpp"
#include "grade/languages/matlab/stand_ins.hpp"

namespace recreo::grade {
namespace {

// Each `while` reports its laps. Every game starts clean, so `clear all` need not make Octave read its whole
// library again.
std::string with_watched_loops(std::string_view source) {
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

std::string cell_of(const std::vector<std::string>& names) {
  const auto quoted = mapped(names, [](const std::string& name) { return '\'' + name + '\''; });
  return fmt::format("{{{}}}", fmt::join(quoted, ", "));
}

Text remark_on_octave(const matlab::Sources& sources) {
  for (const matlab::SourceFile& file : sources.reached) {
    if (const auto slip = matlab::octave_syntax_in(file.origin.content)) {
      return say("Line {} of {} runs in Octave, but would not in MATLAB. {}",
                 "La línea {} de {} funciona en Octave, pero no en MATLAB. {}", slip->line, file.origin.name,
                 slip->advice);
    }
  }
  return {};
}

Adapter octave_for_games(Submission submission, const Task& task, const matlab::Entry& entry,
                         Workspace& workspace) {
  for (SubmittedFile& file : submission.files) {
    if (matlab::is_code(file)) file.content = with_watched_loops(file.content);
  }
  const OctaveProgram program(
      workspace, submission,
      fmt::format("{}{}{}", embedded::octave_game_m, embedded::octave_state_m, matlab::game_stand_ins(task)));
  Adapter adapter = entry.adapter;
  adapter.remark = remark_on_octave(program.code());
  bool has_persistent = false;
  std::vector<std::string> scripts;
  for (const auto& [name, file] : program.code().files) {
    adapter.names.emplace(file.folder + name + ".m", file.origin.name);
    has_persistent |= file.text.find("persistent") != std::string::npos;
    if (matlab::structure_of(file.text).kind == matlab::Structure::Kind::script) scripts.push_back(name);
  }
  adapter.launch = program.launch(fmt::format("recreo_serve({}, {}, {})", cell_of(entry.function.results),
                                              has_persistent, cell_of(scripts)));
  adapter.explain = [program](Trace& trace) {
    if (trace.ending.cause == Ending::Cause::crashed)
      trace.ending = program.failure(trace.ending.words.key()).ending;
  };
  return adapter;
}

void explain_octave_call(const OctaveProgram& program, const matlab::Entry& entry, Trace& trace) {
  if (trace.ending.cause != Ending::Cause::crashed) return;
  const OctaveProgram::Failure failure = program.failure(trace.ending.words.key());
  // Octave 7 names the result that was never set. Octave 9 fails in our own call, with no identifier.
  const bool is_result_unset = failure.undefined == entry.function.results.front() ||
                               (failure.ending.site.line == 0 &&
                                failure.message == "value on right hand side of assignment is undefined");
  // An error that the student caught matters only if MATLAB might not have raised it.
  const bool was_caught = !trace.events.empty() && failure.ending.cause != Ending::Cause::unsupported;
  if (is_result_unset && !was_caught) trace.events = {Returned{}};
  trace.ending = was_caught || is_result_unset ? Ending{} : failure.ending;
  if (failure.identifier == "recreo:keyboard" && !was_caught) trace.ending.cause = Ending::Cause::keyboard;
  entry.excuse_globals(trace.ending);
}

}  // namespace

Adapter octave_adapter(const Submission& submission, const Task& task, Workspace& workspace) {
  const matlab::Entry entry(submission, task);
  if (!task.function) return octave_for_games(submission, task, entry, workspace);
  Adapter adapter = entry.adapter;
  if (adapter.refusal) return adapter;
  const OctaveProgram program(workspace, submission, embedded::octave_call_m,
                              task.is_second_reading ? Dialect::octave : Dialect::matlab);
  adapter.launch =
      program.launch(fmt::format("recreo_call('{}', {})", program.callable(entry.place), task.seed));
  adapter.has_second_reading = program.code().has_strings;
  adapter.explain = [program, entry](Trace& trace) { explain_octave_call(program, entry, trace); };
  return adapter;
}

}  // namespace recreo::grade
