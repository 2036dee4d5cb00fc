// The page's own words. Everything about the games comes from the core. A missing translation does not compile.
import type { Text } from './protocol';

export function say(en: string, es: string): Text {
  return { en, es };
}

export function verbatim(words: string | number): Text {
  return say(String(words), String(words));
}

function whole(number: number): Text {
  const grouped = number.toLocaleString('en');
  return say(grouped, grouped.replaceAll(',', ' '));
}

export function joined(parts: readonly Text[], separator = ' '): Text {
  const present = parts.filter((part) => part.en !== '');
  return say(present.map((part) => part.en).join(separator), present.map((part) => part.es).join(separator));
}

export function dateOf(time: number): Text {
  const format = (language: string) =>
    new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return say(format('en'), format('es'));
}

export const words = {
  headline: say('Time for a break', 'Hora del recreo'),
  tagline: say(
    'Three games from your first programming course, to play and to study.',
    'Tres juegos de tu primer curso de programación, para jugar y para estudiar.',
  ),
  offline: say(
    'This page works offline and sends nothing. Your games and boards stay in this browser.',
    'Esta página funciona sin conexión y no envía nada. Tus partidas y tableros se quedan en este navegador.',
  ),
  home: say('Recreo: all the games', 'Recreo: todos los juegos'),
  otherLanguage: say('Español', 'English'),
  darkTheme: say('Dark theme', 'Tema oscuro'),
  loading: say('Loading the games…', 'Cargando los juegos…'),
  dismiss: say('Dismiss', 'Cerrar'),

  play: say('Play', 'Jugar'),
  resume: say('Continue', 'Continuar'),
  moreSettings: say('More settings', 'Más ajustes'),
  reset: say('Reset settings', 'Restablecer ajustes'),
  settingsReset: say('The settings were reset.', 'Se restablecieron los ajustes.'),
  trimmed: say('What no longer fits on the board was left out.', 'Se quitó lo que ya no cabe en el tablero.'),
  opening: say('Opening the game…', 'Abriendo la partida…'),
  openFile: say('Open a saved game', 'Abrir una partida guardada'),
  preparing: say('Working out perfect play…', 'Calculando el juego perfecto…'),
  cancel: say('Cancel', 'Cancelar'),

  yourGames: say('Your games', 'Tus partidas'),
  turn: (turns: number) => say(`turn ${turns}`, `turno ${turns}`),
  finishedGame: say('Finished', 'Terminada'),
  unfinishedGame: say('Unfinished', 'Sin terminar'),
  downloadShort: say('Download', 'Descargar'),
  delete: say('Delete', 'Eliminar'),
  deleted: ({ en, es }: Text) => say(`Deleted: ${en}`, `Se eliminó: ${es}`),
  showAll: (count: number) => say(`Show all ${count}`, `Mostrar todo (${count})`),
  seedOf: (seed: number) => say(`seed ${seed}`, `semilla ${seed}`),
  yourBoards: say('Your maps and boards', 'Tus mapas y tableros'),
  edit: say('Edit', 'Editar'),
  playedBefore: say(
    'This link has been played in this browser before. Start afresh, or go back to an earlier game.',
    'Este enlace ya se jugó en este navegador. Empieza de nuevo o vuelve a una partida anterior.',
  ),
  startAfresh: say('Start afresh', 'Empezar de nuevo'),
  parted: say(
    'This game was continued differently in another tab, so there are now two. Both are on the home page.',
    'Esta partida siguió de otra manera en otra pestaña, así que ahora hay dos. Las dos están en la página de inicio.',
  ),

  closeUp: say('Close-up', 'De cerca'),
  pan: {
    ArrowLeft: say('Look further left', 'Ver más a la izquierda'),
    ArrowUp: say('Look further up', 'Ver más arriba'),
    ArrowDown: say('Look further down', 'Ver más abajo'),
    ArrowRight: say('Look further right', 'Ver más a la derecha'),
  },
  streetLook: say('Street', 'Calle'),
  choiceHidden: say('Your choice is hidden', 'Tu elección está oculta'),
  beforePassing: say(
    'Press the button before the other player looks, so that nothing gives you away.',
    'Pulsa el botón antes de que mire tu rival, para que nada te delate.',
  ),
  passOn: say('Hand over', 'Ceder el turno'),
  now: say('Now: ', 'Ahora: '),
  moves: say('Moves', 'Jugadas'),
  undo: say('Undo', 'Deshacer'),
  automatic: say('Autoplay', 'Automático'),
  pause: say('Pause', 'Pausar'),
  endGame: say('End the game', 'Terminar la partida'),
  keepPlaying: say('Keep playing', 'Seguir jugando'),
  newGame: say('New game', 'Otra partida'),
  sameStart: say('Same start', 'Mismo inicio'),
  download: say('Download game', 'Descargar partida'),
  copyLink: say('Copy link', 'Copiar enlace'),
  link: say('Link', 'Enlace'),
  copied: say('Copied.', 'Copiado.'),
  copyByHand: say('Copy it.', 'Cópialo.'),
  sameStartForAll: say('Whoever opens it plays this same start.', 'Quien lo abra jugará este mismo inicio.'),
  sameFigures: say(
    'Whoever opens it gets these same figures.',
    'Quien lo abra obtendrá estas mismas cifras.',
  ),
  sameSettings: say('Whoever opens it gets these settings.', 'Quien lo abra obtendrá estos ajustes.'),
  localLink: say(
    'This one points to a file on your device. To share links, put the page on a website.',
    'Este apunta a un archivo de tu equipo. Para compartir enlaces, sube la página a un sitio web.',
  ),
  seed: (seed: number) => say(`Seed ${seed}`, `Semilla ${seed}`),
  downloadAs: (format: string) =>
    say(`Download the picture as ${format}`, `Descargar la imagen en ${format}`),

  afterGame: say('After the game', 'Después de la partida'),
  result: say('Result', 'Resultado'),
  replay: say('Replay', 'Repetición'),
  review: say('Review', 'Revisión'),
  previous: say('Back', 'Atrás'),
  next: say('Next', 'Siguiente'),
  step: say('Step', 'Paso'),
  enterSteps: say('Enter shows the next step.', 'Enter muestra el paso siguiente.'),

  puzzles: say('Puzzles', 'Retos'),
  firstPuzzle: say('Learn to play', 'Aprende a jugar'),
  playPuzzle: (number: number) => say(`Play puzzle ${number}`, `Jugar el reto ${number}`),
  nextPuzzle: say('Next puzzle', 'Siguiente reto'),
  tryAgain: say('Try again', 'Repetir'),
  allSolved: say('You have solved them all!', '¡Los resolviste todos!'),
  par: (turns: number) => say(`Par ${turns}`, `Objetivo ${turns}`),
  best: (turns: number) => say(`best ${turns}`, `récord ${turns}`),
  starsOf: (stars: number, most: number) => say(`${stars} of ${most} stars`, `${stars} de ${most} estrellas`),

  backToGame: say('Back to the game', 'Volver a la partida'),
  tools: say('Tools', 'Herramientas'),
  downloadBoard: say('Download board', 'Descargar tablero'),
  openBoard: say('Open a board', 'Abrir un tablero'),
  keptAs: say('Kept as', 'Guardado como'),
  notKeptYet: say('Not kept yet', 'Aún sin guardar'),
  copyOf: (name: string) => say(`Copy of ${name}`, `Copia de ${name}`),
  keepCopy: say('Make a copy', 'Hacer una copia'),
  settings: say('Settings', 'Ajustes'),
  working: say('Working…', 'Calculando…'),
  stale: say(
    'These figures are for the last valid settings.',
    'Estas cifras son de los últimos ajustes válidos.',
  ),
  updated: say('The figures are up to date.', 'Las cifras están al día.'),
  table: say('Table', 'Tabla'),
  listing: say('Listing', 'Listado'),
  lineStyles: {
    blamed: say('The line at fault', 'La línea del fallo'),
    removed: say('Removed', 'Línea quitada'),
    added: say('Added', 'Línea añadida'),
  },
  typed: say('Typed by the user', 'Lo que escribió el usuario'),
  simulation: say('Simulation', 'Simulación'),
  simulate: say('Simulate', 'Simular'),
  stop: say('Stop', 'Detener'),
  standing: {
    idle: say('Press Simulate to begin.', 'Pulsa Simular para empezar.'),
    running: say('Simulating…', 'Simulando…'),
    finished: say('The run is finished.', 'La simulación terminó.'),
    outdated: say(
      'These results are for the earlier settings. Press Simulate to run the new ones.',
      'Estos resultados son de los ajustes anteriores. Pulsa Simular para usar los nuevos.',
    ),
  },
  stoppedAfter: (games: number, asked: number) =>
    say(
      `The run was stopped early, after ${whole(games).en} of ${whole(asked).en} games.`,
      `La simulación se detuvo antes de tiempo, tras ${whole(games).es} de ${whole(asked).es} partidas.`,
    ),
  aboutSimulation: say(
    'The computer plays game after game. Watch its counts settle on the exact curve.',
    'La computadora juega una partida tras otra. Mira cómo sus conteos se acercan a la curva exacta.',
  ),

  badLink: say('That link cannot be opened.', 'Ese enlace no se puede abrir.'),
  noSuchPage: say(
    'It names no game of this page. Check that it was copied whole.',
    'No nombra ningún juego de esta página. Revisa que esté completo.',
  ),
  takesNoSettings: say(
    'The list of puzzles takes no settings. For one puzzle, use a link such as #cops?puzzle=3.',
    'La lista de retos no lleva ajustes. Para un reto, usa un enlace como #policia?reto=3.',
  ),
  fileIsGone: say(
    'Its game came from a file, and this browser no longer has it. Open the file again.',
    'Su partida vino de un archivo y este navegador ya no la tiene. Vuelve a abrir el archivo.',
  ),
  badFile: (name: string) => say(`“${name}” cannot be opened.`, `No se puede abrir «${name}».`),
  tooLarge: (bytes: number) =>
    say(
      `A file of this kind can be at most ${bytes >> 20} MiB.`,
      `Un archivo así ocupa como máximo ${bytes >> 20} MiB.`,
    ),
  inField: (field: Text, key: string) => say(`${field.en} (${key}):`, `${field.es} (${key}):`),
  givenTwice: (key: string) =>
    say(`It gives “${key}” two values. Keep only one.`, `Le da dos valores a «${key}». Deja solo uno.`),
  notKept: say(
    'This browser’s storage is blocked or full, so a reload would lose this game. Download the game to keep it, or delete old games on the home page.',
    'El almacenamiento de este navegador está bloqueado o lleno, así que al recargar se perdería esta partida. Descárgala para conservarla, o elimina partidas antiguas en la página de inicio.',
  ),
  boardNotKept: say(
    'This browser’s storage is blocked or full, so this board is not kept. Download it in the editor, or delete old games on the home page.',
    'El almacenamiento de este navegador está bloqueado o lleno, así que este tablero no se guarda. Descárgalo en el editor, o elimina partidas antiguas en la página de inicio.',
  ),
  cannotRun: say(
    'The games cannot run here. Download this file and open it in a recent Chrome, Edge, Firefox or Safari.',
    'Los juegos no funcionan aquí. Descarga este archivo y ábrelo en una versión reciente de Chrome, Edge, Firefox o Safari.',
  ),
  crashed: (cause: string) =>
    say(
      `Something went wrong (${cause}). Reload the page to go on.`,
      `Algo salió mal (${cause}). Recarga la página para seguir.`,
    ),
};
