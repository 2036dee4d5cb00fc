// What a watched MATLAB program reports in numbl, which rests on its private codeSite and frames.
// tests/unit/grade/octave_state_test.cpp expects the same.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Execution, standIns } from './numbl.js';

/** A line for each draw and question, with what changed before it. Every die shows 4, and every answer is 7. */
function changesOf(sources, { opening = '', isWatched = true } = {}) {
  let [changes, reply] = ['', ''];
  const write = (text) => {
    const [kind, , , , field] = text.trimEnd().split('\t');
    if (kind === '\x1estate') {
      const variables = [...field.matchAll(/(\w*).([\w.,(){}]+).(-?\d+).?/g)];
      changes += variables
        .map(([, scope, name, value]) => `${scope}:${name}=${value}`)
        .sort()
        .join(' ');
    }
    reply = kind === '\x1eask' ? '=7' : '0.5';
  };
  const takeReply = () => ((changes += '\n'), reply);
  const channel = { write, takeReply, allow: () => {}, isOverdue: () => false };
  const files = Object.entries(sources).map(([name, source]) => ({ name, source }));
  const execution = new Execution({ files, standIns, slips: [] }, channel, 1, () => {});
  if (isWatched) execution.watch();
  execution.start(opening, []);
  assert.equal(execution.failure, undefined);
  return changes;
}

describe('a watched game in numbl', () => {
  it('reports the frames above a helper, once for each call', () => {
    const sources = {
      'main.m': `clear all; j1 = 0;
        while j1 < 8
          j1 = j1 + turno(j1);
        end
        n = input('?'); dados = randi(6, 1, 2); randperm(2);
        function d = turno(desde)
          d = lanzar_dado();
        end`,
      'lanzar_dado.m': 'function d = lanzar_dado\ncaras = 6; d = randi(caras);',
    };
    assert.equal(
      changesOf(sources),
      ':j1=0 lanzar_dado:caras=6 turno:desde=0\n:j1=4 turno:desde=4\n:j1=8\n:n=7\n\n:dados(1)=4 :dados(2)=4\n',
    );
    assert.equal(changesOf(sources, { isWatched: false }), '\n\n\n\n\n\n');
  });

  it('has names as the student would write them', () => {
    const source = `pos = [3 0.5]; m = [1 2; 3 4]; largo = 11:30; fin = true; poco = int8(5);
      mucho = 999999; demasiado = 1e6; nada = []; texto = 'ab'; frase = "ab"; f = @sin; z = 2i; raro = [NaN Inf];
      jug = struct('casilla', {1, 2}); c = {'a', -2}; s.a.b.c = 1; s.a.b.d.e = 2; s.v = [7; 8]; h = num2cell(1:9);
      ninguno = {}; mapa = containers.Map(); vacio = struct(); 5;
      rand; largo(end + 1) = 2; jug(2).casilla = 9; c = 3; rand;`;
    assert.equal(
      changesOf({ 'main.m': source }),
      ':c{2}=-2 :fin=1 :h{end}=9 :jug(1).casilla=1 :jug(2).casilla=2 :largo(end)=30 :m(1,1)=1 :m(1,2)=2 ' +
        ':m(2,1)=3 :m(2,2)=4 :mucho=999999 :numel(h)=9 :numel(largo)=20 :poco=5 :pos(1)=3 :s.a.b.c=1 ' +
        ':s.v(1)=7 :s.v(2)=8\n:c=3 :jug(2).casilla=9 :largo(end)=2 :numel(largo)=21\n',
    );
  });

  it('gives globals, scripts and recursion their scopes', () => {
    const source = `function juego
      rand; prepara(); a = 1; paso; dado = @(caras) randi(caras); a = 3; arrayfun(dado, 6); baja(2);
      end
      function prepara
      global meta
      meta = 63;
      end
      function baja(n)
      if n > 0, baja(n - 1); else, rand; end
      end`;
    assert.equal(
      changesOf(
        { 'juego.m': source, 'paso.m': 'b = a; rand; a = a + 1;' },
        { opening: 'recreo_play(@juego, {}, {}); return' },
      ),
      '\n:meta=63 juego:a=1 juego:b=1\njuego:a=3\nbaja:n=0\n',
    );
  });
});
