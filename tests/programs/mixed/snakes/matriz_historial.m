clc; clear;
destino = 1:70;
destino([4 9 29 34 46]) = destino([4 9 29 34 46]) + 3;
destino([8 19 38 50 60]) = destino([8 19 38 50 60]) - 3;
H = [];
p = [0 0];
k = 1 + (rand > 0.5);
while all(p < 64)
    d = ceil(6*rand);
    p(k) = destino(p(k) + d);
    H = [H; k d p(k)];
    k = 3 - k;
end
disp('  jugador  dado  casilla')
disp(H)
fprintf('El jugador %d jugo %d veces\n', [1 sum(H(:,1)==1) 2 sum(H(:,1)==2)]);
fprintf('Gana el jugador %d\n', H(end,1));
