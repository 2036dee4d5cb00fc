// The words for teachers' own exercises. What was found in a model, and what is wrong with it, come from the checker.
import type { Text } from '../../src/protocol';
import { dateOf, say } from '../../src/words';

export const ownWords = {
  shelf: say('A teacher’s own exercise', 'Ejercicios propios del docente'),
  aboutShelf: say(
    'Open the file that your teacher gave you, or drop it here. If you teach, make one from your own solution.',
    'Abre el archivo que te dio tu docente, o suéltalo aquí. Si eres docente, crea uno a partir de tu solución.',
  ),
  openExercise: say('Open an exercise', 'Abrir un ejercicio'),
  makeOne: say('Make an exercise', 'Crear un ejercicio'),
  origin: (time?: number) =>
    time === undefined ? say('Comes with this lab', 'Viene con este laboratorio') : dateOf(time),
  aboutDeleting: say(
    'The exercise is removed from this browser for good, with your code for it and all its classes.',
    'El ejercicio se borra de este navegador, junto con tu código y todos sus cursos, y no se puede recuperar.',
  ),
  notHere: say(
    'That exercise is not in this browser. Press Lab, and open the exercise’s file.',
    'Ese ejercicio no está en este navegador. Pulsa Laboratorio y abre el archivo del ejercicio.',
  ),
  damagedCopy: say(
    'The exercise in this copy of the lab is damaged. Get a new copy.',
    'El ejercicio de esta copia del laboratorio está dañado. Consigue otra copia.',
  ),
  notKept: say(
    'This browser’s storage is blocked or full, so after a reload you would have to open the exercise again.',
    'El almacenamiento de este navegador está bloqueado o lleno, así que al recargar tendrías que abrir otra vez el ejercicio.',
  ),

  model: say('1. Your solution', '1. Tu solución'),
  aboutModel: say(
    'A whole program, in Python or MATLAB, that asks, draws and prints as the students’ should. They never get its code.',
    'Un programa completo, en Python o MATLAB, que pregunte, sortee e imprima como deben hacerlo los de tus estudiantes. Ellos nunca reciben su código.',
  ),
  noModel: say(
    'There is no solution yet. Paste yours, or open its files.',
    'Todavía no hay ninguna solución. Pega la tuya o abre sus archivos.',
  ),
  findQuestions: say('Find its questions', 'Buscar sus preguntas'),
  statement: say('2. The statement', '2. El enunciado'),
  statementField: say('Statement', 'Enunciado'),
  aboutStatement: say(
    'Plain text or Markdown. Its first line is the title.',
    'Texto simple o Markdown. Su primera línea es el título.',
  ),
  statementNotKept: say(
    'This browser’s storage is blocked or full, so a reload would lose this statement.',
    'El almacenamiento de este navegador está bloqueado o lleno, así que al recargar se perdería este enunciado.',
  ),
  questions: say('3. What to answer', '3. Qué responder'),
  noQuestionsYet: say(
    'Each question that your solution asks gets a field here.',
    'Aquí aparecerá un campo por cada pregunta que haga tu solución.',
  ),
  asksNothing: say('Your solution asks nothing.', 'Tu solución no pregunta nada.'),
  aboutEntries: say(
    'For each question, give a range, such as 1..6 or 0.5..2.5, or a list, such as heads,tails.',
    'Para cada pregunta, escribe un rango, como 1..6 o 0.5..2.5, o una lista, como cara,sello.',
  ),
  wordless: (number: number) =>
    say(`Question ${number}, which has no words`, `Pregunta ${number}, que no tiene texto`),
  addField: say('Add a field for a missing question', 'Añadir un campo para una pregunta que falta'),
  rareQuestion: say('A question that few games reach', 'Una pregunta a la que llegan pocas partidas'),
  fillIn: say(
    'Fill in a field for each question, and then make the exercise.',
    'Rellena el campo de cada pregunta y luego crea el ejercicio.',
  ),
  ready: say('Every question has its answers.', 'No falta ninguna respuesta.'),
  make: say('Make the exercise', 'Crear el ejercicio'),
  playing: say('Playing your solution…', 'Ejecutando tu solución…'),
  stopped: say('It was stopped.', 'Se detuvo.'),

  made: (title: Text) => say(`“${title.en}” is ready`, `«${title.es}» está listo`),
  stale: say(
    'This exercise lacks your latest changes. Make it again.',
    'A este ejercicio le faltan tus últimos cambios. Créalo otra vez.',
  ),
  aboutHandover: say(
    'Check below what was found. Then give your students the exercise, which they open in the lab, or a copy of the lab that opens with it.',
    'Revisa abajo lo que se encontró. Luego da a tus estudiantes el ejercicio, que abrirán en el laboratorio, o una copia del laboratorio que ya lo trae.',
  ),
  aboutHandOut: say(
    'Students open the exercise in the lab, and it has these weights and this highest mark. The copy of the lab opens with it, and has all these settings. The handout and the key are pages to print or edit.',
    'Tus estudiantes abren el ejercicio en el laboratorio, con estos pesos y esta nota máxima. La copia del laboratorio ya lo trae, con todos estos ajustes. El enunciado y el solucionario son páginas para imprimir o editar.',
  ),
  downloadExercise: say('Download the exercise', 'Descargar el ejercicio'),
  downloadLab: say('Download the lab with it', 'Descargarlo con el laboratorio'),
  setUp: say('Weights, handout and class', 'Pesos, enunciado y curso'),
  tryIt: say('Try it as a student', 'Probarlo como estudiante'),
};
