#include "embedded/recreo_languages.hpp"
#include "grade/languages/matlab/entry.hpp"
#include "grade/languages/matlab/matlab.hpp"
#include "grade/languages/matlab/sources.hpp"
#include "grade/languages/matlab/stand_ins.hpp"

namespace recreo::grade {
namespace {

// numbl reads every file again for each game, so it gets only those that the work may come to call.
Json stand_ins_for(const matlab::Sources& sources, const Task& task) {
  matlab::FunctionFiles all = matlab::function_files(
      {task.function ? std::string(embedded::numbl_call_m) : matlab::game_stand_ins(), embedded::numbl_missing_m, embedded::numbl_primitives_m});
  all.merge(matlab::common_stand_ins(sources));
  // In Octave these work, and in the lab there is no terminal or disk for them to change.
  matlab::add_stand_ins("addpath diary format more", "", sources.mentioned, all);
  for (const matlab::SourceFile& file : sources.reached) all.erase(file.folder + file.name);

  std::vector<std::string> wanted(sources.mentioned.begin(), sources.mentioned.end());
  wanted.emplace_back(task.function ? "recreo_answer" : "recreo_play");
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
Text what_numbl_lacks(const std::string& words) {
  if (matlab::is_identifier(words)) {
    return say(
        "it uses {}, which is a file that is not there, a misspelt name, or something that the lab's MATLAB lacks",
        "usa {}, que es un archivo que falta, un nombre mal escrito o algo que el MATLAB del laboratorio no tiene",
        quote(words));
  }
  return say("the lab's interpreter refuses something that MATLAB may accept ({})",
             "el intérprete del laboratorio rechaza algo que MATLAB quizá acepte ({})", words);
}

}  // namespace

Adapter numbl_adapter(const Submission& submission, const Task& task) {
  const matlab::Entry entry(submission, task);
  const matlab::Sources sources(submission);
  Adapter adapter = entry.adapter;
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
  adapter.explain = [entry, task, is_balanced = sources.reached.front().structure.is_balanced](Trace& trace) {
    Ending& ending = trace.ending;
    // numbl is young, so only an open block or bracket is surely an error to MATLAB as well.
    if (task.function && ending.cause == Ending::Cause::syntax && is_balanced)
      ending.cause = Ending::Cause::unsupported;
    if (ending.cause == Ending::Cause::unsupported && !ending.words.empty())
      ending.words = lack_in_lab(task, what_numbl_lacks(ending.words.key()));
    entry.excuse_globals(ending);
  };
  return adapter;
}

Text why_not_in_numbl(const Submission& submission) {
  const std::string& name = submission.main().name;
  const matlab::Sources sources(submission);
  // numbl's arrayfun drops the imaginary part, and says nothing.
  if (sources.has_complex_numbers) {
    return say(
        "{} uses complex numbers, which the lab cannot run faithfully. The command line, recreo grade, can.",
        "{} usa números complejos, que el laboratorio no puede ejecutar con fidelidad. La línea de comandos, recreo evaluar, sí puede.",
        quote(name));
  }
  if (!sources.only_octave) return {};
  return say(
      "{} is written for Octave, and MATLAB would refuse it. The lab has only MATLAB's language. The command line, recreo grade, runs Octave.",
      "{} está escrito para Octave, y MATLAB lo rechazaría. El laboratorio solo tiene el lenguaje de MATLAB. La línea de comandos, recreo evaluar, usa Octave.",
      quote(name));
}

}  // namespace recreo::grade
