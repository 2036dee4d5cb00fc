clear; clc;
destino = 1:70;
destino([4 9 29 34 46]) = destino([4 9 29 34 46]) + 3;
destino([8 19 38 50 60]) = destino([8 19 38 50 60]) - 3;
pos = [0 0];
registro = [];
orden = randperm(2);
k = orden(1);
while all(pos < 64)
    d = ceil(6*rand);
    pos(k) = destino(pos(k) + d);
    registro(end+1, :) = [k d pos];
    k = 3 - k;
end
disp('   jugador  dado  pos1  pos2')
disp(registro)
jugadas_jugador1 = sum(registro(:,1) == 1)
jugadas_jugador2 = sum(registro(:,1) == 2)
ganador = find(pos >= 64)
