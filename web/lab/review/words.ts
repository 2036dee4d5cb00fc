// The words of the review.
import type { Text } from '../../src/protocol';
import { say } from '../../src/words';

export const reviewWords = {
  review: say('Review', 'Revisión'),
  place: (place: number, all: number) => say(`${place} of ${all}`, `${place} de ${all}`),
  waiting: (count: number) =>
    count === 0
      ? say('nothing waits for you', 'no queda nada pendiente')
      : say(`${count} waiting for you`, count === 1 ? '1 pendiente' : `${count} pendientes`),
  unchecked: (count: number) => say(`${count} not checked yet`, `${count} sin comprobar`),
  previous: say('Previous', 'Anterior'),
  next: say('Next', 'Siguiente'),
  finish: say('Finish', 'Terminar'),
  toChecks: say('Checks', 'Comprobaciones'),
  keys: say(
    'Everything is saved as you go. Keys: N or → next, P or ← previous, M mark, C comment. In the comment: Ctrl+Enter next, Ctrl+Shift+Enter previous.',
    'Todo se guarda al momento. Teclas: N o → siguiente, P o ← anterior, M nota, C comentario. En el comentario: Ctrl+Enter siguiente, Ctrl+Mayús+Enter anterior.',
  ),

  work: say('The work', 'La entrega'),
  theProgram: say('The program', 'El programa'),
  sample: say('A sample run', 'Una ejecución de ejemplo'),
  outdated: say(
    'The work has changed since your decision, which still counts. Keep it or change it.',
    'La entrega cambió después de tu decisión, que sigue contando. Mantenla o cámbiala.',
  ),
  keepDecision: say('Keep the decision', 'Mantener la decisión'),

  decision: say('Your decision', 'Tu decisión'),
  mark: (outOf: number) => say(`Mark out of ${outOf}`, `Nota sobre ${outOf}`),
  comment: say('Comment for the student', 'Comentario para el estudiante'),
  withoutYou: (mark: Text) => say(`Without your decision — ${mark.en}`, `Sin tu decisión — ${mark.es}`),
  undecided: say('No decision of yours is in it.', 'No incluye ninguna decisión tuya.'),
  markCounts: say(
    'The mark that you typed counts, and not the checks. Empty it to go by them.',
    'Cuenta la nota que escribiste, no las comprobaciones. Bórrala para que cuenten ellas.',
  ),
  passUnknown: say('Pass the unknown', 'Las dudosas cumplen'),
  failUnknown: say('Fail the unknown', 'Las dudosas fallan'),
  choices: { checker: say('Auto', 'Auto'), pass: say('Pass', 'Cumple'), fail: say('Fail', 'Falla') },
  outcomes: {
    pass: say('pass', 'cumple'),
    fail: say('fail', 'falla'),
    skipped: say('not done', 'sin hacer'),
    unknown: say('unknown', 'no se sabe'),
  },
  checkerSaid: (outcome: Text) => say(`the checker said: ${outcome.en}`, `el evaluador dijo: ${outcome.es}`),
  takeBack: say('Take the decision back', 'Retirar la decisión'),
  takeBackFrom: (name: string) =>
    say(`Take back the decision on ${name}?`, `¿Retirar la decisión sobre ${name}?`),
  aboutTakingBack: say(
    'Your mark, comment, settled checks and mended copy go, and the checker’s result stays.',
    'Se borran tu nota, tu comentario, las comprobaciones que decidiste y la copia corregida. Queda el resultado del evaluador.',
  ),
  remove: say('Remove from the class', 'Quitar del curso'),
  removeStudent: (name: string) => say(`Remove ${name} from the class?`, `¿Quitar a ${name} del curso?`),
  aboutRemoving: say('Their work and your decision go too.', 'También se borran su entrega y tu decisión.'),

  sameReason: (count: number) =>
    say(
      `Settle together: ${count} more with the same reason`,
      `Decidir en grupo: ${count} más por el mismo motivo`,
    ),
  aboutTogether: say(
    'Those who are ticked get the checks that you settled here, and your mark and comment.',
    'Quienes estén marcados reciben las comprobaciones que decidiste aquí, tu nota y tu comentario.',
  ),
  giveToThem: say('Give them this decision', 'Darles esta decisión'),
  givenTo: (count: number) => say(`Given to ${count} more.`, `Se aplicó a ${count} más.`),
  nobodyChosen: say('Nobody is ticked.', 'No hay nadie marcado.'),
  decideFirst: say(
    'First settle a check, or give this student a mark or a comment.',
    'Primero decide una comprobación, o pon una nota o un comentario a este estudiante.',
  ),

  mend: say('Mend a copy', 'Corregir una copia'),
  yourCopy: say('Your copy, which does not count yet', 'Tu copia, que todavía no cuenta'),
  mendedCopy: say('The mended copy, which counts', 'La copia corregida, que es la que cuenta'),
  editCopy: say('Edit the copy', 'Editar la copia'),
  checkCopy: say('Check the copy', 'Comprobar la copia'),
  discardCopy: say('Discard the copy', 'Descartar la copia'),
  discardEdits: say('Discard your changes to the copy?', '¿Descartar tus cambios en la copia?'),
  copyGets: (mark: Text) => say(`With the copy — ${mark.en}`, `Con la copia — ${mark.es}`),
  deduction: say('Points to deduct', 'Puntos de descuento'),
  takeResult: say('Take this result', 'Usar este resultado'),
  takeMendBack: say('Take the mend back', 'Retirar la corrección'),
};
