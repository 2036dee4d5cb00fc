// The lab's own words. The statements, the checks and the reports come from the checker.
import type { Text } from '../src/protocol';
import { dateOf, say } from '../src/words';

const mebibytes = (bytes: number) => `${bytes >> 20} MiB`;

export const labWords = {
  lab: say('The lab', 'El laboratorio'),
  labShort: say('Lab', 'Laboratorio'),
  tagline: say(
    'Write, run and check your program, or mark a whole class, with nothing to install. Choose the exercise.',
    'Escribe, ejecuta y comprueba tu programa, o califica a todo un curso, sin instalar nada. Elige el ejercicio.',
  ),
  offline: say(
    'The lab works offline and sends nothing. Programs run in this browser, apart from the page and from each other.',
    'El laboratorio funciona sin conexión y no envía nada. Los programas se ejecutan en este navegador, aislados de la página y entre sí.',
  ),
  licences: say('Licences of the libraries in this file', 'Licencias de las bibliotecas de este archivo'),
  tasks: {
    cops: say('The whole game, as a MATLAB script.', 'El juego completo, como script de MATLAB.'),
    snakes: say('The whole game, in Python or MATLAB.', 'El juego completo, en Python o MATLAB.'),
    penalties: say(
      'The kicks and their report, in Python or MATLAB.',
      'Los tiros y su informe, en Python o MATLAB.',
    ),
    robber: say(
      'One function, in Python or MATLAB, that chooses where the robber goes.',
      'Una función, en Python o MATLAB, que elige adónde va el ladrón.',
    ),
  } as Record<string, Text | undefined>,
  roles: {
    student: say('My program', 'Mi programa'),
    teacher: say('For teachers', 'Para docentes'),
  },
  noSuchExercise: say(
    'It names no exercise of the lab. Check that it was copied whole.',
    'No nombra ningún ejercicio del laboratorio. Revisa que esté completo.',
  ),

  inForce: (settings: Text) => say(`Settings in force. ${settings.en}.`, `Ajustes en uso. ${settings.es}.`),
  usualInForce: say('The usual settings are in force.', 'Están en uso los ajustes habituales.'),
  toUsual: say('Use the usual ones', 'Usar los habituales'),
  none: say('none', 'nada'),
  close: say('Close', 'Cerrar'),

  statement: say('Read the statement', 'Leer el enunciado'),
  yourProgram: say('Your program', 'Tu programa'),
  code: say('Code', 'Código'),
  files: say('Files', 'Archivos'),
  fileName: say('File name', 'Nombre del archivo'),
  language: say('Language', 'Lenguaje'),
  openFiles: say('Open files', 'Abrir archivos'),
  addFiles: say('Add files', 'Añadir archivos'),
  newFile: say('New file', 'Archivo nuevo'),
  removeFile: say('Remove this file', 'Quitar este archivo'),
  editorKeys: (action: Text) =>
    say(
      `Ctrl+Enter is ${action.en}. Tab indents. To leave the editor, press Esc and then Tab.`,
      `Ctrl+Enter es ${action.es}. Tab añade sangría. Para salir del editor, pulsa Esc y luego Tab.`,
    ),
  codeKeys: say('Keys for code', 'Teclas para código'),
  indent: say('Indent', 'Añadir sangría'),
  outdent: say('Take an indent away', 'Quitar sangría'),
  startingFile: say('Use a starting file', 'Usar un archivo inicial'),
  noC: say(
    'The lab cannot run C or C++. Write in Python or MATLAB here, or run that program on a computer and hand it in as it is.',
    'El laboratorio no puede ejecutar C ni C++. Escribe aquí en Python o MATLAB, o ejecuta ese programa en una computadora y entrégalo tal cual.',
  ),
  badName: (name: string) =>
    say(
      `The file cannot be called “${name}”. Give it a plain name that no other file has.`,
      `El archivo no puede llamarse «${name}». Ponle un nombre sencillo que no tenga otro archivo.`,
    ),
  nothingOpened: say('There is no code in that.', 'Ahí no hay código.'),
  replaced: say('That replaced the code that you had.', 'Eso reemplazó el código que tenías.'),
  versions: say('Earlier versions', 'Versiones anteriores'),
  noVersions: say(
    'None yet. One is kept at each run or check, and whenever your code is replaced.',
    'Aún no hay. Se guarda una en cada ejecución o comprobación y cada vez que se reemplaza tu código.',
  ),
  version: (time: number, names: string, lines: number) => {
    const date = dateOf(time);
    const ending = lines === 1 ? '' : 's';
    return say(
      `${date.en}: ${names}, ${lines} line${ending}`,
      `${date.es}: ${names}, ${lines} línea${ending}`,
    );
  },
  restore: say('Restore', 'Restaurar'),
  notKept: say(
    'This browser’s storage is blocked or full, so a reload would lose this code. Download it to keep it.',
    'El almacenamiento de este navegador está bloqueado o lleno, así que al recargar se perdería este código. Descárgalo para conservarlo.',
  ),

  check: say('Check', 'Comprobar'),
  nothingToCheck: say(
    'There is no code yet. Write your program, paste it, or open its files.',
    'Todavía no hay código. Escribe tu programa, pégalo o abre sus archivos.',
  ),
  progress: say('Progress', 'Progreso'),
  reading: say('Reading the program…', 'Leyendo el programa…'),
  starting: {
    python: say(
      'Starting Python. The first time takes longest…',
      'Iniciando Python. La primera vez tarda más…',
    ),
    matlab: say('Starting the MATLAB interpreter…', 'Iniciando el intérprete de MATLAB…'),
  },
  checking: say('Checking…', 'Comprobando…'),
  stopped: say('The check was stopped.', 'Se detuvo la comprobación.'),
  hung: (seconds: number) =>
    say(
      `The program was stopped, because a single step of it took more than ${seconds} s. Look for a huge number, list or matrix.`,
      `Se detuvo el programa porque un solo paso tardó más de ${seconds} s. Busca un número, una lista o una matriz enormes.`,
    ),
  broke: say(
    'The interpreter broke down while it ran the program, which may have used up the memory. Look for a list or a matrix that grows without end.',
    'El intérprete falló mientras ejecutaba el programa, que quizá agotó la memoria. Busca una lista o una matriz que crezca sin fin.',
  ),
  result: say('Result', 'Resultado'),
  stale: say(
    'The code has changed since this result. Press Check again.',
    'El código cambió después de este resultado. Pulsa Comprobar otra vez.',
  ),
  checks: say('The checks', 'Las comprobaciones'),
  line: (file: string, line: Text) =>
    say(`Go to line ${line.en} of ${file}`, `Ir a la línea ${line.es} de ${file}`),

  runCase: say('Run this case', 'Ejecutar este caso'),
  runAgain: say('Run again', 'Repetir'),
  runningCase: say('Running the case…', 'Ejecutando el caso…'),
  closeCase: say('Close the case', 'Cerrar el caso'),
  caseOf: (check: Text) => say(`Case: ${check.en}`, `Caso: ${check.es}`),
  toMistake: say('To the mistake', 'Ir al fallo'),
  toEnd: say('To the end', 'Ir al final'),
  programShows: say('The program', 'El programa'),
  showsNothing: say('It shows nothing in this step.', 'No muestra nada en este paso.'),
  rulesGive: say('The rules', 'Las reglas'),
  caseAfterEdit: say(
    'This is your changed code. Press Check to see whether it now earns the points.',
    'Este es tu código modificado. Pulsa Comprobar para ver si ya gana los puntos.',
  ),

  playAgainst: say('Play against it', 'Jugar contra él'),
  watchCops: say('Watch perfect cops', 'Ver a policías perfectos'),
  duel: say('Your robber in a game', 'Tu ladrón en una partida'),
  closeGame: say('Close the game', 'Cerrar la partida'),
  watching: say('Playing…', 'Jugando…'),
  robberFailed: say('Your robber cannot go on.', 'Tu ladrón no puede seguir.'),
};

/** Why a file was not read. */
export const refusals = {
  noZip: (name: string) =>
    say(
      `The lab cannot open "${name}", because it is a .rar or a .7z. Unpack it and open the folder, or use the command line, recreo grade, which reads it.`,
      `El laboratorio no puede abrir «${name}» porque es un .rar o un .7z. Descomprímelo y abre la carpeta, o usa la línea de comandos, recreo evaluar, que sí lo lee.`,
    ),
  tooLarge: (name: string, bytes: number) =>
    say(
      `"${name}" is larger than the limit of ${mebibytes(bytes)}.`,
      `«${name}» supera el límite de ${mebibytes(bytes)}.`,
    ),
  tooLargeUnpacked: (name: string, bytes: number) =>
    say(
      `Unpacked, "${name}" is larger than the limit of ${mebibytes(bytes)}.`,
      `Descomprimido, «${name}» supera el límite de ${mebibytes(bytes)}.`,
    ),
  tooMany: (name: string, files: number) =>
    say(
      `"${name}" holds more than the limit of ${files} files.`,
      `«${name}» supera el límite de ${files} archivos.`,
    ),
  tooDeep: (name: string, levels: number) =>
    say(
      `"${name}" was not opened, because the limit is ${levels} levels of archives.`,
      `No se abrió «${name}» porque el límite es de ${levels} niveles de archivos comprimidos.`,
    ),
  damaged: (name: string) =>
    say(
      `"${name}" is damaged, or cannot be read. Get a new copy of it.`,
      `«${name}» está dañado o no se puede leer. Consigue otra copia.`,
    ),
  locked: (name: string) =>
    say(
      `"${name}" is locked with a password. Unpack it, and open the folder.`,
      `«${name}» está protegido con contraseña. Descomprímelo y abre la carpeta.`,
    ),
  leadsOut: (name: string, path: string) =>
    say(
      `"${name}" was not unpacked, because it has a path that leads out of it: "${path.slice(0, 80)}".`,
      `No se descomprimió «${name}» porque tiene una ruta que sale de él: «${path.slice(0, 80)}».`,
    ),
  link: (name: string) =>
    say(
      `"${name}" is a link, and links are not followed.`,
      `«${name}» es un enlace, y los enlaces no se siguen.`,
    ),
};
