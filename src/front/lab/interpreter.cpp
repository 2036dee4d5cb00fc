#include "front/lab/interpreter.hpp"

#include "front/lab/matlab_code.hpp"
#include "grade/classroom/file_names.hpp"
#include "text/phrases.hpp"

namespace recreo::lab {

Tongue tongue_of(std::string_view file) {
  const grade::FileKind kind = grade::kind_of(file);
  return kind == grade::FileKind::python   ? Tongue::python
         : kind == grade::FileKind::matlab ? Tongue::matlab
                                           : Tongue::other;
}

std::string place_of(const grade::Submission& submission, const std::string& file) {
  const std::string_view home = grade::folder_of(submission.main().name);
  return file.starts_with(home) ? file.substr(home.size()) : file;
}

Text why_not_here(const grade::Submission& submission) {
  const std::string& name = submission.main().name;
  const Tongue tongue = tongue_of(name);
  if (tongue == Tongue::other) {
    return say(
        "The lab runs Python and MATLAB, and cannot compile {}. The command line, recreo grade, checks C and C++.",
        "El laboratorio ejecuta Python y MATLAB, y no puede compilar {}. La línea de comandos, recreo evaluar, comprueba C y C++.",
        quote(name));
  }
  if (tongue == Tongue::python) return {};
  const MatlabCode code(submission);
  // numbl's arrayfun drops the imaginary part, and says nothing.
  if (code.has_complex_numbers()) {
    return say(
        "{} uses complex numbers, which the lab cannot run faithfully. The command line, recreo grade, can.",
        "{} usa números complejos, que el laboratorio no puede ejecutar con fidelidad. La línea de comandos, recreo evaluar, sí puede.",
        quote(name));
  }
  if (!code.is_for_octave()) return {};
  return say(
      "{} is written for Octave, and MATLAB would refuse it. The lab has only MATLAB's language. The command line, recreo grade, runs Octave.",
      "{} está escrito para Octave, y MATLAB lo rechazaría. El laboratorio solo tiene el lenguaje de MATLAB. La línea de comandos, recreo evaluar, usa Octave.",
      quote(name));
}

Text what_is_lacking(Tongue tongue, const std::string& words) {
  if (tongue == Tongue::python) {
    return say("it needs a module, a file or something else that the lab's Python lacks ({})",
               "necesita un módulo, un archivo u otra cosa que el Python del laboratorio no tiene ({})",
               words);
  }
  if (grade::matlab::is_identifier(words)) {
    return say(
        "it uses {}, which is a file that is not there, a misspelt name, or something that the lab's MATLAB lacks",
        "usa {}, que es un archivo que falta, un nombre mal escrito o algo que el MATLAB del laboratorio no tiene",
        quote(words));
  }
  return say("the lab's interpreter refuses something that MATLAB may accept ({})",
             "el intérprete del laboratorio rechaza algo que MATLAB quizá acepte ({})", words);
}

}  // namespace recreo::lab
