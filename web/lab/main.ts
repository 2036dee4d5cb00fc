import { boot } from '../src/boot';
import { el } from '../src/dom';
import { noteOpening, startAddress } from './own/lab-copy';
import { labScreen } from './screens';
import { labWords } from './words';

noteOpening();
if (startAddress && !location.href.includes('#')) history.replaceState(null, '', startAddress);
boot(
  new Map([
    ['lab', labScreen],
    ['laboratorio', labScreen],
  ]),
);
document.querySelector('.brand')?.after(el('a', { class: 'button to-lab', href: '#lab' }, labWords.labShort));
