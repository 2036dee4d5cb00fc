import { boot } from '../src/boot';
import { el } from '../src/dom';
import { labScreen } from './screens';
import { labWords } from './words';

boot(
  new Map([
    ['lab', labScreen],
    ['laboratorio', labScreen],
  ]),
);
document.querySelector('.brand')?.after(el('a', { class: 'button to-lab', href: '#lab' }, labWords.labShort));
