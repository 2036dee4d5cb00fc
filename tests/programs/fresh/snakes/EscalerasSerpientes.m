%% Escaleras y serpientes - Paula Mendez
clear; clc;
salto = zeros(1,70);
salto([4 9 29 34 46]) = 3;
salto([8 19 38 50 60]) = -3;

%% Partida
P = [0 0];
registro = [];   % jugador, dado, casilla
k = randi(2);
while all(P < 64)
    d = randi(6);
    P(k) = P(k) + d + salto(P(k) + d);
    registro(end+1,:) = [k d P(k)];
    k = 3 - k;
end

%% Resultados
disp('  jugador  dado  casilla')
disp(registro)
[~, ganador] = max(P);
fprintf('El jugador %d jugó %d veces\n', [1 2; sum(registro(:,1)==1) sum(registro(:,1)==2)]);
fprintf('Ganó el jugador %d\n', ganador);
