#include "embedded/recreo_languages.hpp"
#include "grade/languages/matlab/entry.hpp"
#include "grade/languages/matlab/matlab.hpp"
#include "grade/languages/matlab/slips.hpp"
#include "grade/languages/matlab/sources.hpp"
#include "grade/languages/matlab/stand_ins.hpp"

namespace recreo::grade {
namespace {

// numbl reads every file again for each game, so it gets only those that the work may come to call.
Json stand_ins_for(const matlab::Sources& sources, const Task& task) {
  matlab::FunctionFiles all = matlab::function_files(
      {task.is_live ? embedded::numbl_live_m : "",
       task.function ? std::string(embedded::numbl_call_m) : matlab::game_stand_ins(task),
       embedded::numbl_missing_m, embedded::numbl_primitives_m});
  all.merge(matlab::common_stand_ins(sources));
  matlab::add_console_stand_ins(sources.mentioned, all);
  // In Octave these work, and in the lab there is no terminal or disk for them to change.
  matlab::add_stand_ins("addpath diary format more", "", sources.mentioned, all);
  for (const matlab::SourceFile& file : sources.reached) all.erase(file.folder + file.name);

  std::vector<std::string> wanted(sources.mentioned.begin(), sources.mentioned.end());
  wanted.emplace_back(task.function ? "recreo_answer" : "recreo_play");
  if (sources.has_properties) wanted.insert(wanted.end(), {"get", "set"});  // for handle.Property
  Json files = Json::array();
  for (std::size_t next = 0; next < wanted.size(); ++next) {
    const auto file = all.extract(wanted[next]);
    if (!file) continue;
    files.push_back({{"name", file.key() + ".m"}, {"source", file.mapped()}});
    const matlab::Names called = matlab::structure_of(file.mapped()).names;
    wanted.insert(wanted.end(), called.begin(), called.end());
  }
  return files;
}

// Gives double quotes the meaning that they have in Octave.
std::string with_strings_as_characters(std::string source) {
  for (const matlab::Token& token : matlab::tokens_of(source).all) {
    if (token.kind != matlab::Token::Kind::string || token.text.find('\'') != token.text.npos) continue;
    const auto first = static_cast<std::size_t>(token.text.data() - source.data());
    source[first] = source[first + token.text.size() - 1] = '\'';
  }
  return source;
}

// The adapter gives either the name of a function that is missing, or numbl's own message.
Text what_numbl_lacks(const std::string& words, const matlab::Names& without_stand_in) {
  if (matlab::is_identifier(words) && !without_stand_in.contains(words)) {
    return say("it uses {} in a way that the lab's MATLAB lacks",
               "usa {} de una forma que el MATLAB del laboratorio no tiene", quote(words));
  }
  if (matlab::is_identifier(words)) {
    return say(
        "it uses {}, which is a misspelt name, something that the lab's MATLAB lacks, or a file that is not there. {}",
        "usa {}, que es un nombre mal escrito, algo que el MATLAB del laboratorio no tiene o un archivo que falta. {}",
        quote(words), how_to_add_a_file());
  }
  return say("the lab's interpreter refuses something that MATLAB may accept ({})",
             "el intérprete del laboratorio rechaza algo que MATLAB quizá acepte ({})", words);
}

// What must not be left to numbl: a slip that it would run, and what only Octave accepts.
std::optional<Ending> refusal_of(const matlab::Sources& sources, const Task& task) {
  for (const matlab::SourceFile& file : sources.reached) {
    const auto slip = matlab::slip_in(file.origin.content, sources.is_for_octave);
    const bool is_called = &file == sources.reached.data() || sources.names.contains(file.name);
    // numbl would stop at Octave's syntax, and never get to the slip.
    if (slip && is_called && (slip->is_missed_by_numbl || file.structure.only_octave))
      return Ending{Ending::Cause::syntax, {file.origin.name, slip->line}, slip->advice};
  }
  for (const matlab::SourceFile& file : sources.reached) {
    const auto slip = matlab::octave_syntax_in(file.origin.content);
    if (!slip) continue;
    // A function with a syntax error would fail its checks, and this one may pass them in Octave.
    return Ending{
        task.function ? Ending::Cause::unsupported : Ending::Cause::syntax,
        {file.origin.name, slip->line},
        say("{} If the file is meant for Octave, the command line, recreo grade, can run it.",
            "{} Si el archivo es para Octave, la línea de comandos, recreo evaluar, puede ejecutarlo.",
            slip->advice)};
  }
  return std::nullopt;
}

}  // namespace

Adapter numbl_adapter(const Submission& submission, const Task& task) {
  const matlab::Entry entry(submission, task);
  const matlab::Sources sources(submission);
  Adapter adapter = entry.adapter;
  if (!adapter.refusal) adapter.refusal = refusal_of(sources, task);
  // As MatlabCode in web/lab/worker/interpreter.ts.
  Json code{{"entry", entry.function.name},
            {"results", entry.function.results},
            {"standIns", stand_ins_for(sources, task)},
            {"slips", Json::array()}};
  for (const matlab::SourceFile& file : sources.reached) {
    const std::string reread = with_strings_as_characters(file.origin.content);
    adapter.has_second_reading |= !task.is_second_reading && reread != file.origin.content;
    adapter.names.emplace(file.path(), file.origin.name);
    code["files"].push_back(
        {{"name", file.path()}, {"source", task.is_second_reading ? reread : file.origin.content}});
  }
  for (const std::string& name : sources.names) {
    if (sources.is_slip(name, false)) code["slips"].push_back(name);
  }
  adapter.setup = {{"code", code}};
  if (task.function) adapter.setup["seed"] = task.seed;
  matlab::Names without_stand_in = sources.mentioned;
  for (const Json& file : code["standIns"])
    without_stand_in.erase(std::string(stem_of(file["name"].get<std::string>())));
  adapter.explain = [entry, task, sources, without_stand_in](Trace& trace) {
    Ending& ending = trace.ending;
    const auto is_blamed = [&](const matlab::SourceFile& file) {
      return file.origin.name == ending.site.file;
    };
    if (ending.cause == Ending::Cause::syntax) {
      const matlab::SourceFile* const file = first_where(sources.reached, is_blamed);
      const bool is_sure =
          file != nullptr && matlab::explain_syntax(ending, file->origin.content, sources.is_for_octave);
      // numbl is young, so only a slip that we find too is surely an error to MATLAB as well.
      if (task.function && !is_sure) ending.cause = Ending::Cause::unsupported;
    }
    if (ending.cause == Ending::Cause::unsupported && !ending.words.empty())
      ending.words = lack_in_lab(task, what_numbl_lacks(ending.words.key(), without_stand_in));
    entry.excuse_globals(ending);
  };
  return adapter;
}

Text why_not_in_numbl(const Submission& submission) {
  // numbl's arrayfun drops the imaginary part, and says nothing.
  if (!matlab::Sources(submission).has_complex_numbers) return {};
  return say(
      "{} uses complex numbers, which the lab cannot run faithfully. The command line, recreo grade, can.",
      "{} usa números complejos, que el laboratorio no puede ejecutar con fidelidad. La línea de comandos, recreo evaluar, sí puede.",
      quote(submission.main().name));
}

}  // namespace recreo::grade
