#include "grade/languages/c/slips.hpp"

#include "grade/languages/c/headers.hpp"

namespace recreo::grade::building {
namespace {

std::string_view header_of_std(std::string_view name) {
  if (is_among(name, "cout cin cerr endl")) return "iostream";
  if (is_among(name, "string getline to_string stoi")) return "string";
  if (is_among(name, "setw setfill setprecision")) return "iomanip";
  if (is_among(name, "ifstream ofstream")) return "fstream";
  if (is_among(name, "mt19937 random_device uniform_int_distribution")) return "random";
  return is_among(name, "vector map") ? name : "";
}

std::string_view header_of_windows(std::string_view name) {
  if (is_among(name, "getch _getch getche kbhit _kbhit")) return "conio.h";
  return is_among(name, "Sleep Beep HANDLE COORD GetStdHandle SetConsoleTextAttribute SetConsoleOutputCP")
             ? "windows.h"
             : "";
}

Text name_meant_by(std::string_view name, const Vocabulary& program) {
  const auto is_near = [&](std::string_view other) {
    return name.size() > 2 ? is_one_slip_from(name, other) : name != other && folded(name) == folded(other);
  };
  const auto common = words(
      "cout cin endl printf scanf rand srand time system getch string int float char void "
      "bool if else for while switch return break true false NULL Sleep");
  const std::string* own = first_where(program.declared, is_near);
  const std::string_view* known = first_where(common, is_near);
  if (own == nullptr && known == nullptr) return {};
  return say("Did you mean {}?", "¿Quisiste decir {}?", quote(own != nullptr ? *own : *known));
}

Text on_name(const Complaint& error, const Vocabulary& program) {
  const std::string_view name = error.name();
  if (error.is_undefined() && name == "main") {
    return say("There is no function main, where a program begins.",
               "No hay una función main, que es donde empieza un programa.");
  }
  if (error.is_undefined()) {
    return joined(
        {say("{} is used, but it is not defined with that name and those parameters in any file that was handed in.",
             "Se usa {}, pero no está definida con ese nombre y esos parámetros en ningún archivo entregado.",
             quote(name)),
         name_meant_by(name, program)},
        " ");
  }
  if (const std::string_view header = header_of_std(name);
      !header.empty() && !program.declared.contains(name)) {
    return say("{} needs #include <{}> and using namespace std; at the top.",
               "{} necesita #include <{}> y using namespace std; al principio.", quote(name), header);
  }
  if (const std::string_view header = header_of_windows(name);
      !header.empty() && !program.declared.contains(name))
    return say("{} needs #include <{}> at the top.", "{} necesita #include <{}> al principio.", quote(name),
               header);
  if (program.declared.contains(name)) {
    return say("{} is used before its declaration, or outside the braces that it was declared in.",
               "Se usa {} antes de su declaración, o fuera de las llaves en que se declaró.", quote(name));
  }
  return joined(
      {say("{} has not been declared.", "No se ha declarado {}.", quote(name)), name_meant_by(name, program)},
      " ");
}

Text on_punctuation(std::string_view message) {
  const auto has = [&](std::string_view parts) { return contains_any(message, parts); };
  if (has("missing terminating"))
    return say("A quotation mark is not closed.", "Faltan unas comillas de cierre.");
  if (has("stray|extended character")) {
    return say(
        "There is a character that is not code, such as the curly quotes, long dashes and special spaces that come from Word or a PDF. Type the line again.",
        "Hay un carácter que no es código, como las comillas curvas, los guiones largos y los espacios especiales que vienen de Word o de un PDF. Vuelve a escribir la línea.");
  }
  if (has("unterminated comment"))
    return say("A comment is not closed with */.", "Falta cerrar un comentario con */.");
  if (has("at end of input|function-definition is not allowed")) {
    return say("A closing brace is missing, here or further up.",
               "Falta una llave de cierre, aquí o más arriba.");
  }
  const bool is_outside = has("expected unqualified-id before|expected identifier or '(' before");
  if (has("expected declaration before '}'") ||
      (is_outside && has("'}'|'return'|'if'|'else'|'for'|'while'|'do'"))) {
    return say("This is outside every function. There may be a closing brace too many, here or further up.",
               "Esto queda fuera de toda función. Quizá sobra una llave de cierre, aquí o más arriba.");
  }
  if (has("without a previous 'if'|expected '}' before 'else'")) {
    return say(
        "This else has no if. Look for a semicolon just after the if's condition, or for missing braces.",
        "Este else no tiene if. Busca un punto y coma justo después de la condición del if, o unas llaves que falten.");
  }
  if (has("expected ';' before ')'|expected ',' or ';' before ')'")) {
    return say("There is a closing bracket too many, or a for lacks one of its two semicolons.",
               "Sobra un paréntesis de cierre, o a un for le falta uno de sus dos puntos y coma.");
  }
  if (has("expected ';' before string|expected ',' or ';' before string")) {
    return say("Something is missing before the text in quotes, such as << or a semicolon.",
               "Falta algo antes del texto entre comillas, como << o un punto y coma.");
  }
  if (has("expected ';'|expected ',' or ';'|expected initializer before|expected '=', ',', ';'")) {
    return say(
        "A semicolon seems to be missing, on this line or at the end of the one before, or else an operator such as <<.",
        "Parece que falta un punto y coma, en esta línea o al final de la anterior, o bien un operador como <<.");
  }
  if (has("expected ')'|expected '('|expected ']'"))
    return say("A bracket seems to be missing, or a comma inside it.",
               "Parece que falta un paréntesis o un corchete, o una coma dentro de ellos.");
  return {};
}

Text on_meaning(const Complaint& error) {
  const auto has = [&](std::string_view parts) { return contains_any(error.message, parts); };
  if (has("'operator<<' (operand types are 'std::istream'|'operator<<' (operand types are 'std::basic_istream"))
    return say("cin reads with >>, not with <<.", "cin lee con >>, no con <<.");
  if (has("'operator>>' (operand types are 'std::ostream'|'operator>>' (operand types are 'std::basic_ostream"))
    return say("cout writes with <<, not with >>.", "cout escribe con <<, no con >>.");
  if (has("lvalue required as left operand of assignment")) {
    return say("Only a variable can be to the left of =. To compare, write ==.",
               "A la izquierda de = solo puede ir una variable. Para comparar, escribe ==.");
  }
  if (has("too few arguments|too many arguments|no matching function for call")) {
    return say("The call to {} does not have the arguments that the function takes.",
               "La llamada a {} no lleva los argumentos que recibe la función.", quote(error.name()));
  }
  if (has("redeclaration of|redefinition of|conflicting declaration"))
    return say("{} is declared twice.", "{} está declarado dos veces.", quote(error.name()));
  if (has("conflicting types for")) {
    return say("{} is declared in two different ways, or is used before it is declared.",
               "{} está declarado de dos formas distintas, o se usa antes de declararlo.",
               quote(error.name()));
  }
  if (has("to binary 'operator%'|invalid operands to binary %"))
    return say("% works only on whole numbers, and rand needs its brackets.",
               "% solo sirve con números enteros, y rand necesita sus paréntesis.");
  return {};
}

Text sentence_for(const Complaint& error, const Sources& sources) {
  if (const std::string_view header = error.missing_header(); !header.empty()) {
    return say("There is no header {}. Did you mean {}?", "No existe la cabecera {}. ¿Quisiste decir {}?",
               quote(header), quote(header_meant_in(error, sources)));
  }
  if (error.is_undeclared() || error.is_undefined()) return on_name(error, sources.names);
  const Text sentence = on_punctuation(error.message);
  return sentence.empty() ? on_meaning(error) : sentence;
}

}  // namespace

std::string header_meant_in(const Complaint& error, const Sources& sources) {
  const std::string name = folded(base_name(error.missing_header()));
  const Source* own = first_where(sources.files, [&](const Source& file) {
    return file.is_header && !file.is_included && is_one_slip_from(name, base_name(file.place));
  });
  if (own != nullptr) return own->place;
  const std::string_view meant = header_meant_by(name);
  // A name in quotes such as "map.h" or "times.h" may well be a file of the student's.
  const bool is_sure = error.lacks_library() || is_among(meant, "iostream stdio.h stdlib.h conio.h");
  return std::string(is_sure ? meant : "");
}

Text explanation_of(const Complaint& error, const Sources& sources) {
  const Text sentence = sentence_for(error, sources);
  // The compiler's guesses are mostly names from deep in its libraries.
  const std::string_view own_words =
      std::string_view(error.message).substr(0, error.message.find("; did you mean"));
  if (sentence.empty()) return verbatim(error.message);
  return say("{} The compiler says: {}", "{} El compilador dice: {}", sentence, own_words);
}

}  // namespace recreo::grade::building
