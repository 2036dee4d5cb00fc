// The words of the student's screen.
import type { Text } from '../../src/protocol';
import { say } from '../../src/words';

export const studentWords = {
  run: say('Run', 'Ejecutar'),
  running: say('Running…', 'Ejecutando…'),
  console: say('Console', 'Consola'),
  output: say('What your program prints', 'Lo que imprime tu programa'),
  figures: say('Your program’s figures', 'Las figuras de tu programa'),
  answer: say('Your answer', 'Tu respuesta'),
  enter: say('Enter', 'Enter'),
  asks: say('Type your answer, and press Enter.', 'Escribe tu respuesta y pulsa Enter.'),
  pauses: say('Press Enter to go on.', 'Pulsa Enter para seguir.'),
  ended: say('The program has ended.', 'El programa terminó.'),
  stopped: say('You stopped the program.', 'Detuviste el programa.'),
  stillDraws: (draws: number) =>
    say(
      `It still goes on after ${draws} random numbers, so it may be in a loop that never ends. Press Enter to let it go on.`,
      `Sigue tras ${draws} números al azar, así que quizá esté en un bucle que no termina. Pulsa Enter para dejarlo seguir.`,
    ),
  tooManyDraws: (draws: number) =>
    say(
      `It was stopped after ${draws} random numbers with no question, which is the lab’s limit.`,
      `Se detuvo tras ${draws} números al azar sin ninguna pregunta, que es el límite del laboratorio.`,
    ),
  otherPlots: say(
    'The lab draws only MATLAB’s imagesc, bar and histogram, and leaves other plots out.',
    'El laboratorio solo dibuja imagesc, bar e histogram de MATLAB, y omite los demás gráficos.',
  ),
  tooLarge: say('This figure is too large, or empty.', 'Esta figura es demasiado grande o está vacía.'),

  toBuild: say('What to build, in this order', 'Qué construir, en este orden'),
  howToWork: say(
    'Write a little at a time. Run plays your program, and Check says what works and what comes next.',
    'Escribe poco a poco. Ejecutar pone en marcha tu programa, y Comprobar dice qué funciona y qué sigue.',
  ),
  howToWorkOnFunction: say(
    'Write a little at a time. Check says what works and what comes next.',
    'Escribe poco a poco. Comprobar dice qué funciona y qué sigue.',
  ),
  works: (names: Text) => say(`What works: ${names.en}.`, `Ya funciona: ${names.es}.`),
  nothingWorks: say('No check passes yet.', 'Todavía no se cumple ninguna comprobación.'),
  mayRise: say(
    'Some checks could not be made, and may add points.',
    'Algunas comprobaciones no se pudieron hacer, y pueden sumar puntos.',
  ),
  allDone: say('Everything works.', 'Todo funciona.'),
  next: (name: Text) => say(`Next: ${name.en}`, `Lo siguiente: ${name.es}`),
  getItRunning: say('Next: get it to run', 'Lo siguiente: que se ejecute'),
  everything: say('The whole list', 'La lista completa'),

  mayBeLost: say(
    'Does your program open with a menu, or with questions of its own? Play it once, and the checker learns the way.',
    '¿Tu programa empieza con un menú o con preguntas propias? Juégalo una vez y el evaluador aprende el camino.',
  ),
  showWay: say('Show the way', 'Mostrar el camino'),
  aboutWay: say('Play until the game itself has begun.', 'Juega hasta que haya empezado el juego en sí.'),
  takeWay: say('Check with these answers', 'Comprobar con estas respuestas'),
  wayTaken: (answers: string) =>
    say(
      `The checker began with your answers: ${answers}. Tell your teacher them when you hand the program in.`,
      `El evaluador empezó con tus respuestas: ${answers}. Díselas a tu docente cuando entregues el programa.`,
    ),
  wayUseless: say(
    'Your answers took the checker no further.',
    'Con tus respuestas el evaluador no llegó más lejos.',
  ),
};
