// Makes build/recreo.html.
import { assemble, bundle } from './assemble.js';

assemble('recreo.html', { script: bundle('web/src/main.ts'), style: bundle('web/src/style/index.css') });
