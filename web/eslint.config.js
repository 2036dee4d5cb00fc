import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default typescript.config(
  js.configs.recommended,
  {
    files: ['{src,lab}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-properties': [
        'error',
        ...markup.map((property) => ({
          property,
          message: 'Build elements with dom.ts, so that text stays text.',
        })),
      ],
    },
  },
  {
    // Tests and scripts run in Node, and hand some of their functions to the browser.
    files: ['**/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
