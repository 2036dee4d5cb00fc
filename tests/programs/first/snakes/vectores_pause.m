clc; clear;
premio = [4 9 29 34 46];
castigo = [8 19 38 50 60];
nombre{1} = input('Ingrese el nombre del jugador 1: ','s');
nombre{2} = input('Ingrese el nombre del jugador 2: ','s');
pos = [1 1];
jugadas = zeros(1,2);
k = randi(2);
fprintf('Por sorteo inicia %s\n', nombre{k});
while max(pos) <= 64
    fprintf('Le toca a %s. Pulse una tecla...\n', nombre{k});
    pause
    dado = randi([1 6]);
    pos(k) = pos(k) + dado;
    if any(premio == pos(k))
        pos(k) = pos(k) + 3;
        disp('Casilla de premio!')
    elseif any(castigo == pos(k))
        pos(k) = pos(k) - 3;
        disp('Casilla de castigo :(')
    end
    jugadas(k) = jugadas(k) + 1;
    fprintf('Salió %d, ahora está en %d\n\n', dado, pos(k));
    k = 3 - k;
end
[~, g] = max(pos);
fprintf('%s jugó %d veces\n', nombre{1}, jugadas(1), nombre{2}, jugadas(2));
fprintf('Ganó %s\n', nombre{g});
