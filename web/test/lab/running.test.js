// The lab runs a program as its student's own computer would. tests/e2e/test_running.py has the whole range.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { suite } from '../harness.js';
import { check, labUrl, root, write } from './lab.js';

const example = readFileSync(join(root, 'examples/escaleras.py'), 'utf8');
const before = (lines) => example.replace('import random', `import random\n${lines}`);
const winner = 'print(f"Gana el jugador {jugador}.")';

const programs = [
  [
    before(`!pip install colorama
import ctypes, locale, msvcrt, subprocess, sys
from tkinter import messagebox
ctypes.windll.kernel32.SetConsoleTitleW("Juego")
locale.setlocale(locale.LC_ALL, "Spanish")
subprocess.call("cls", shell=True)`).replace(
      winner,
      'messagebox.showinfo("Fin", f"Gana el jugador {jugador}")',
    ),
    /Full marks: 10 out of 10/,
  ],
  [
    before('import sys').replace(
      winner,
      'print(f"\\033[70;20H{jugador}\\033[70;2HGana el jugador", file=sys.stderr)',
    ),
    /Full marks: 10 out of 10/,
  ],
  [
    before('import time').replace('dado = random', 'random.seed(int(time.time())); dado = random'),
    /So far: 8.8 out of 10.*the same number again and again/,
  ],
  [`${example}print(total)`, /Full marks: 10 out of 10.*NameError.*once the game is over/],
  [before('import turtle; turtle.forward(9)'), /It opens a window/],
  [before('if 1 > 0\n    pass'), /A colon is missing/],
];

const asksByVariable = `function n = carrera()
s = 1; p = 0; n = 0; rng(3);
while p < 64
  if input('¿Tiras? (s/n) ') ~= 1, continue; end
  p = p + randi(6); n = n + 1;
  p = p + 3 * any(p == [4 9 29 34 46]) - 3 * any(p == [8 19 38 50 60]);
end
end`;

suite('running', (test) => {
  test(
    'gives MATLAB its seed and its answers',
    { url: labUrl, address: '#lab/snakes?players=1' },
    async ({ page }) => {
      await write(page, asksByVariable);
      assert.match(await check(page, 120_000), /Next: die .* Run your program twice/);
      assert.equal(await page.locator('.build-list > :not([data-outcome=pass])').count(), 1);
    },
  );

  test(
    'gives Python its seeds, screen and libraries',
    { url: labUrl, address: '#lab/snakes' },
    async ({ page }) => {
      for (const [program, expected] of programs) {
        await write(page, program);
        assert.match(await check(page, 120_000), expected);
      }
    },
  );
});
