// The words of the teacher's screen.
import type { Text } from '../../src/protocol';
import { say } from '../../src/words';

export const teacherWords = {
  setUp: say('1. Set the exercise up', '1. Prepara el ejercicio'),
  weights: say('The weight of each check', 'El peso de cada comprobación'),
  weightOf: (name: Text) => say(`Weight of ${name.en}`, `Peso de ${name.es}`),
  worth: (points: Text) => say(`${points.en} pt`, `${points.es} pt`),
  handOut: say('2. Hand it out', '2. Repártelo'),
  aboutHandOut: say(
    'The link opens the lab with these settings. The handout and the key are pages to print or edit, in the language of this page.',
    'El enlace abre el laboratorio con estos ajustes. El enunciado y el solucionario son páginas para imprimir o editar, en el idioma de esta página.',
  ),
  linkPromise: say(
    'Whoever opens it has their program checked with these settings and weights.',
    'El programa de quien lo abra se comprobará con estos ajustes y pesos.',
  ),
  handout: say('Handout', 'Enunciado'),
  key: say('Answer key', 'Solucionario'),

  notApplied: say(
    'The open class still has its own settings. Weights and the highest mark apply at once, and other changes have the class checked again. Your decisions stay.',
    'El curso abierto sigue con sus propios ajustes. Los pesos y la nota máxima se aplican al instante; con otros cambios, el curso se comprueba otra vez. Tus decisiones se conservan.',
  ),
  apply: say('Apply to the class', 'Aplicar al curso'),
  putBack: say('Back to the class’s settings', 'Volver a los del curso'),
  otherSettings: say(
    'These marks are for the earlier settings, until you apply the new ones.',
    'Estas notas son de los ajustes anteriores, hasta que apliques los nuevos.',
  ),
  seeSettings: say('Go to the settings', 'Ir a los ajustes'),
  mainIsForLater: say(
    'The file to grade only affects work that you add from now on.',
    'El archivo que se evalúa solo afecta a las entregas que añadas a partir de ahora.',
  ),

  keptClasses: say('Your classes', 'Tus cursos'),
  staysHere: say(
    'Students’ work and your decisions stay in this browser until you delete the class, and are sent nowhere. Download the record to keep a copy or to go on elsewhere.',
    'Las entregas y tus decisiones se quedan en este navegador hasta que elimines el curso, y no se envían a ninguna parte. Descarga el registro del curso para tener una copia o seguir en otro equipo.',
  ),
  noClasses: say('No class of this exercise is kept yet.', 'Aún no hay cursos guardados de este ejercicio.'),
  students: (count: number) =>
    count === 1 ? say('1 student', '1 estudiante') : say(`${count} students`, `${count} estudiantes`),
  unmarked: (count: number) =>
    count === 0 ? say('all marked', 'todos con nota') : say(`${count} with no mark`, `${count} sin nota`),
  open: say('Open', 'Abrir'),
  isOpen: say('On screen', 'En pantalla'),
  newClass: say('Start a new class', 'Empezar otro curso'),
  deleteClass: (name: string) => say(`Delete “${name}”?`, `¿Eliminar «${name}»?`),
  aboutDeleting: say(
    'Its students’ work and your decisions are removed from this browser, for good.',
    'Sus entregas y tus decisiones se borran de este navegador, y no se pueden recuperar.',
  ),
  notKept: say(
    'This browser’s storage is full or blocked, so the class is not being saved. Download the record before you leave, and open it here to go on.',
    'El almacenamiento de este navegador está lleno o bloqueado, así que el curso no se está guardando. Descarga el registro antes de salir, y ábrelo aquí para continuar.',
  ),
  deletedWhileOpen: say(
    'This class was deleted in another tab, and is no longer saved. If you still need it, download the record.',
    'Este curso se eliminó en otra pestaña y ya no se guarda. Si aún lo necesitas, descarga el registro.',
  ),
  deletedElsewhere: say('That class was deleted in another tab.', 'Ese curso se eliminó en otra pestaña.'),
  damagedClass: say(
    'The browser’s copy of that class is damaged. Open its record, if you downloaded it.',
    'La copia de ese curso en el navegador está dañada. Abre su registro, si lo descargaste.',
  ),
  leaveUnsaved: say(
    'The open class is not saved, and you have not downloaded its record. Leave it?',
    'El curso abierto no está guardado y no has descargado su registro. ¿Salir de él?',
  ),
  leaveAnyway: say('Leave it and lose it', 'Salir y perderlo'),

  theClass: say('3. Mark the class', '3. Califica al curso'),
  dropClass: say(
    'Drop the zip from Moodle, Canvas, Blackboard or Teams here, or a folder with one folder for each student. Add Moodle’s grading worksheet to have it filled in.',
    'Suelta aquí el zip de Moodle, Canvas, Blackboard o Teams, o una carpeta con una carpeta por estudiante. Añade la hoja de calificaciones de Moodle para recibirla rellena.',
  ),
  dropMore: say(
    'Drop late or corrected work here, and it joins this class.',
    'Suelta aquí las entregas atrasadas o corregidas, y se suman a este curso.',
  ),
  openClass: say('Open a zip or files', 'Abrir un zip o archivos'),
  openFolder: say('Open a folder', 'Abrir una carpeta'),
  openWorksheet: say('Open a worksheet', 'Abrir una hoja de calificaciones'),
  openRecord: say('Open a record', 'Abrir un registro'),
  oneWorksheet: say(
    'Give one worksheet, as a .csv file.',
    'Indica una sola hoja de calificaciones, en un archivo .csv.',
  ),
  worksheetIs: (name: string) =>
    say(`The worksheet is “${name}”.`, `La hoja de calificaciones es «${name}».`),
  removeWorksheet: say('Remove it', 'Quitarla'),
  notUsed: (name: string) => say(`“${name}” is not used.`, `No se usa «${name}».`),
  noWorkIn: (name: string) =>
    say(
      `There is no program in “${name}”, so nothing has changed.`,
      `En «${name}» no hay ningún programa, así que no cambió nada.`,
    ),

  whoseWork: say('Whose work is this?', '¿De quién es esta entrega?'),
  nameIt: say(
    'The files do not say for sure. Choose a student of the class, or type a new name.',
    'Los archivos no lo dejan claro. Elige a un estudiante del curso o escribe un nombre nuevo.',
  ),
  authorOf: (name: string) => say(`Student for “${name}”`, `Estudiante de «${name}»`),
  joinsAs: (name: string) =>
    say(`Joins as a new student, “${name}”.`, `Se suma como estudiante nuevo: «${name}».`),
  replacesWorkOf: (name: string) => say(`Replaces the work of ${name}.`, `Reemplaza la entrega de ${name}.`),
  isItAnotherClass: say('Is this another class?', '¿Es otro curso?'),
  looksOther: (added: number, changed: number) =>
    say(
      `The open class has none of this work. Students who would join it: ${added}. Students whose work would be replaced: ${changed}.`,
      `El curso abierto no tiene ninguna de estas entregas. Estudiantes que se sumarían: ${added}. Estudiantes cuya entrega se reemplazaría: ${changed}.`,
    ),
  addToClass: say('Add to this class', 'Añadir a este curso'),
  startWithThese: say('Start a new class with these', 'Empezar otro curso con esto'),
  nothingNew: say('The class already has all of that work.', 'El curso ya tiene todas esas entregas.'),

  readingClass: say('Reading the class…', 'Leyendo las entregas…'),
  checkedSoFar: (done: number, all: number) =>
    say(`Checked ${done} of ${all}…`, `Comprobadas ${done} de ${all}…`),
  classChecked: say('The whole class is checked.', 'Todo el curso está comprobado.'),
  classStopped: (left: number) =>
    say(
      `Stopped. Submissions that are not checked yet: ${left}.`,
      `Se detuvo. Entregas que siguen sin comprobar: ${left}.`,
    ),
  checkRest: say('Check the rest', 'Comprobar el resto'),
  theStudents: say('Students', 'Estudiantes'),
  unchecked: say('Not checked yet', 'Sin comprobar'),
  decided: say('Your decision', 'Decisión tuya'),

  allMarked: say('Every student has a mark.', 'Todos los estudiantes tienen nota.'),
  stillUnmarked: (count: number) =>
    count === 1
      ? say('1 student still has no mark.', '1 estudiante sigue sin nota.')
      : say(`${count} students still have no mark.`, `${count} estudiantes siguen sin nota.`),
  needAnotherLook: (count: number) =>
    count === 1
      ? say('1 mark needs another look.', 'Hay 1 nota que debes volver a mirar.')
      : say(`${count} marks need another look.`, `Hay ${count} notas que debes volver a mirar.`),
  reviewWaiting: (count: number) => say(`Review what waits (${count})`, `Revisar lo pendiente (${count})`),
  reviewAll: say('Review the class', 'Revisar el curso'),
  marksKept: (count: number) =>
    count === 1
      ? say(
          '1 mark that is already in the worksheet is kept, though it differs from the one given here.',
          'Se conserva 1 nota que ya está en la hoja, aunque es distinta de la calculada aquí.',
        )
      : say(
          `${count} marks that are already in the worksheet are kept, though they differ from those given here.`,
          `Se conservan ${count} notas que ya están en la hoja, aunque son distintas de las calculadas aquí.`,
        ),
  marksReplaced: say(
    'The marks here replace any that are already in the worksheet.',
    'Las notas de aquí reemplazan las que ya estén en la hoja.',
  ),
  replaceMarks: say('Replace the worksheet’s marks', 'Reemplazar las notas de la hoja'),
  downloadMarks: say('Download the marks', 'Descargar las notas'),
  downloadWorksheet: say('Download the worksheet', 'Descargar la hoja rellena'),
  downloadFeedback: say('Download the feedback', 'Descargar los comentarios'),
  downloadRecord: say('Download the record', 'Descargar el registro'),
  decimalComma: say(
    'Decimal commas and semicolons in the marks',
    'Usar coma decimal y separar las celdas con punto y coma',
  ),
  fileNames: {
    handout: say('handout', 'enunciado'),
    key: say('key', 'solucionario'),
    marks: say('marks', 'notas'),
    feedback: say('feedback', 'comentarios'),
    record: say('record', 'registro'),
  },
};
