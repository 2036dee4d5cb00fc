clc
v = [0 0 0]; f = 0;
for n = 1:5
    z = input('A donde patea? ');
    if z == fix(rand*6) + 1
        f = f + 1; disp('Atajo el arquero')
    else
        k = min(z, 7 - z);
        v(k) = v(k) + 1; disp('Gol')
    end
end
fprintf('Goles totales: %d\n', sum(v))
fprintf('Errados: %d\n', f)
fprintf('Derecha: %d, centro: %d, izquierda: %d\n', v)
fprintf('Lado con mas goles: %d\n', max(v))
fprintf('Lado sin goles: %d\n', min(v))
