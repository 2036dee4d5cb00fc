#include "grade/languages/python/errors.hpp"

#include "grade/languages/language.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

Text python_lack(const std::string& topic, bool is_in_lab) {
  const Text here = is_in_lab ? say("in the lab", "en el laboratorio") : say("here", "aquí");
  if (topic == "python2")
    return say("It is written for Python 2, and only Python 3 runs {}.",
               "Está escrito para Python 2, y {} solo se ejecuta Python 3.", here);
  if (topic == "newer")
    return say("It may be written for a newer Python than there is {}.",
               "Quizá está escrito para un Python más reciente que el que hay {}.", here);
  if (topic == "window")
    return say("It opens a window, and the checker can only use a console and simple dialogs.",
               "Abre una ventana, y el evaluador solo puede usar una consola y diálogos sencillos.");
  if (topic == "windows")
    return say("It uses a function that only Windows has.", "Usa una función que solo tiene Windows.");
  if (topic == "module")
    return say("It needs a module that was not handed in, or is not installed {}.",
               "Necesita un módulo que no se entregó o que no está instalado {}.", here);
  if (topic == "file")
    return say("It needs a file that was not handed in.", "Necesita un archivo que no se entregó.");
  if (topic == "version")
    return say("It uses a name that the library lacks {}, and may have in another version or on Windows.",
               "Usa un nombre que la biblioteca no tiene {}, y que quizá tenga en otra versión o en Windows.",
               here);
  if (topic == "system")
    return say("It asks the system for something that it cannot have {}.",
               "Le pide al sistema algo que no puede tener {}.", here);
  return say("The checker only imitates this library, and cannot do what this line asks of it.",
             "El evaluador solo imita esta biblioteca, y no puede hacer lo que esta línea le pide.");
}

// Python's own words differ between versions, so each slip has all that it has been called.
Text python_slip(std::string_view message, std::string_view line) {
  if (contains_any(message, "invalid character|non-printable"))
    return say(
        "There is a character that is no part of Python, such as a curly quote from Word. Type it again.",
        "Hay un carácter que no es de Python, como una comilla curva de Word. Vuelve a escribirlo.");
  if (contains_any(message, "unterminated|EOL while|EOF while scanning"))
    return say("A text lacks its closing quote.", "A un texto le falta la comilla de cierre.");
  if (contains_any(message, "never closed|unmatched|does not match opening|unexpected EOF"))
    return say("The brackets do not pair up: each that opens needs one that closes.",
               "Los paréntesis o corchetes no casan: cada uno que se abre necesita otro que lo cierre.");
  if (contains_any(message, "expected an indented"))
    return say("The lines after a colon must be indented further.",
               "Las líneas que siguen a los dos puntos deben llevar más sangría.");
  if (contains_any(message, "indent"))
    return say(
        "The indentation does not line up with the lines above. Use the same spaces for a whole block.",
        "La sangría no cuadra con las líneas de arriba. Usa los mismos espacios en todo un bloque.");
  if (contains_any(message, "call to 'print'"))
    return say("print needs brackets, as in print(\"Hello\").",
               "print lleva paréntesis, como en print(\"Hola\").");
  if (contains_any(message, "outside function|outside loop|properly in loop"))
    return say(
        "return belongs inside a function, and break and continue inside a loop. Look at the indentation.",
        "return va dentro de una función, y break y continue dentro de un bucle. Revisa la sangría.");
  if (line.starts_with("else") && !trimmed(line.substr(4)).starts_with(':') &&
      !trimmed(line.substr(4)).empty())
    return say("else takes no condition. To test another one, write elif.",
               "else no lleva condición. Para probar otra, escribe elif.");
  if (contains_any(message, "expected ':'"))
    return say("A colon is missing at the end of the line.", "Faltan los dos puntos al final de la línea.");
  if (contains_any(message, "'=='") &&
      (line.starts_with("if") || line.starts_with("elif") || line.starts_with("while")))
    return say("To compare, write ==. A single = gives a variable a value.",
               "Para comparar se escribe ==. Un solo = le da valor a una variable.");
  if (contains_any(message, "forgot a comma"))
    return say("A comma or a + may be missing between two values.",
               "Quizá falta una coma o un + entre dos valores.");
  if (contains_any(line, "=>|=<"))
    return say("The signs go the other way round: >= and <=.", "Los signos van al revés: >= y <=.");
  if (contains_any(line, "&&|++|using namespace|int main") || line.find("||") != line.npos ||
      line.starts_with("//"))
    return say("This is how C++ is written. Python has and, or, += 1, and # for a comment.",
               "Así se escribe en C++. Python tiene and, or, += 1, y # para los comentarios.");
  if (line.starts_with("else") || line.starts_with("elif"))
    return say("It must stand right after the block of its if, with the same indentation as the if.",
               "Debe ir justo después del bloque de su if, con la misma sangría que el if.");
  return {};
}

Text python_mistake(std::string_view message) {
  if (contains_any(message, "can only concatenate str|'str' and 'int'|'int' and 'str'"))
    return say(
        "A text and a number are mixed. input gives a text, which int() turns into a number, and str() does the opposite.",
        "Se mezclan un texto y un número. input da un texto, que int() convierte en número, y str() hace lo contrario.");
  if (message.starts_with("NameError"))
    return say("A name has no value yet, is misspelt, or lacks its import.",
               "Un nombre todavía no tiene valor, está mal escrito o le falta su import.");
  if (message.starts_with("UnboundLocalError"))
    return say("A function uses a variable of its own before it gives it a value.",
               "Una función usa una variable propia antes de darle un valor.");
  if (message.starts_with("IndexError") && contains_any(message, "out of range"))
    return say("That position is beyond the end. Positions are counted from 0.",
               "Esa posición queda más allá del final. Las posiciones se cuentan desde 0.");
  if (contains_any(message, "invalid literal for int"))
    return say("int() got a text that is no whole number.",
               "int() recibió un texto que no es un número entero.");
  return {};
}

}  // namespace

void explain_python(Ending& ending, const Submission& submission, bool is_in_lab, bool is_live) {
  const auto add = [&](const Text& sentence) {
    if (!sentence.empty()) ending.words = say("{} (Python: {})", "{} (Python: {})", sentence, ending.words);
  };
  if (ending.cause == Ending::Cause::unsupported && !ending.topic.empty()) {
    const bool may_be_added = is_in_lab && (ending.topic == "module" || ending.topic == "file");
    const Text lack = python_lack(ending.topic, is_in_lab);
    add(may_be_added ? say("{} {}.", "{} {}.", lack, how_to_add_a_file()) : lack);
  } else if (ending.cause == Ending::Cause::syntax) {
    add(python_slip(ending.words.key(), submission.line_at(ending.site.file, ending.site.line)));
  } else if (ending.cause == Ending::Cause::crashed && is_live) {
    add(python_mistake(ending.words.key()));
  } else if (!is_in_lab &&
             (ending.cause == Ending::Cause::script || ending.cause == Ending::Cause::signature)) {
    ending.words = say(
        "Other code goes under if __name__ == \"__main__\". A program that reads the positions by itself is graded with: -- python3 FILE",
        "El resto del código va bajo if __name__ == \"__main__\". Un programa que lee las posiciones por sí mismo se evalúa con: -- python3 ARCHIVO");
  }
}

}  // namespace recreo::grade
