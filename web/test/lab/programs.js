// Small programs for the lab's tests.

export const notebookOf = (...cells) =>
  JSON.stringify({ cells: cells.map((source) => ({ cell_type: 'code', source })) });

/** The files in the zip of a Live Script. */
export const liveScriptOf = (code) => ({
  'matlab/document.xml': `<w:document><w:p><w:pStyle w:val="code"/><w:t><![CDATA[${code}]]></w:t></w:p></w:document>`,
});

export const snakes = `import random

PRIZES = [4, 9, 29, 34, 46]
SETBACKS = [8, 19, 38, 50, 60]

square = [0, 0]
plays = [0, 0]
player = random.randint(0, 1)
while True:
    square[player] += random.randint(1, 6)
    plays[player] += 1
    if square[player] in PRIZES:
        square[player] += 3
    elif square[player] in SETBACKS:
        square[player] -= 3
    if square[player] >= 64:
        break
    player = 1 - player
print("Player 1 played", plays[0], "times")
print("Player 2 played", plays[1], "times")
print("The winner is player", player + 1)
`;

export const snakesInMatlab = `% Escaleras y serpientes
casilla = [0 0];
jugadas = [0 0];
turno = randi(2);
while true
    casilla(turno) = casilla(turno) + randi(6);
    jugadas(turno) = jugadas(turno) + 1;
    if any(casilla(turno) == [4 9 29 34 46])
        casilla(turno) = casilla(turno) + 3;
    elseif any(casilla(turno) == [8 19 38 50 60])
        casilla(turno) = casilla(turno) - 3;
    end
    if casilla(turno) >= 64
        break
    end
    turno = 3 - turno;
end
disp("El jugador 1 jugó " + jugadas(1) + " veces")
disp("El jugador 2 jugó " + jugadas(2) + " veces")
disp("Ganó el jugador " + turno)
`;
