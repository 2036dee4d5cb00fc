% Carrera canguro vs avestruz
clear
L = input('Longitud de la pista: ');
saltos = [0 0 7 7 7 -2];
xc = 0; xa = 0; k = 0; nd = 0;
while xc < L && xa < L
    k = k + 1;
    s = saltos(randi(6));
    nd = nd + (s == 0);
    xc = max(xc + s, 0);
    xa = xa + randi([2 4]);
    fprintf('%3d   C=%2d   A=%2d\n', k, xc, xa);
end
if xc > xa
    ganador = 'canguro'
elseif xa > xc
    ganador = 'avestruz'
else
    ganador = 'empate'
end
turnos = k
descansos = nd
