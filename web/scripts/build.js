// Makes build/recreo.html.
import { readFileSync } from 'node:fs';
import { assemble, bundle, path } from './assemble.js';

// The page has no screen of licences, so comlink's goes in its script.
const licence = readFileSync(path('web/node_modules/comlink/LICENSE'));

assemble('recreo.html', {
  script: `${bundle('web/src/main.ts')}/* The licence of comlink:\n${licence}*/`,
  style: bundle('web/src/style/index.css'),
});
