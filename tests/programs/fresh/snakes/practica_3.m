% Practica 3
% Alumna: Fernanda Ruiz
clc
premio = [4, 9, 29, 34, 46];
castigo = [8, 19, 38, 50, 60];
casilla = zeros(2, 1);
jugo = zeros(2, 1);
jugador = randi([1, 2]);
fprintf('Comienza el jugador %d\n', jugador)
while casilla(1) < 64 && casilla(2) < 64
    dado = round(1 + 5*rand());   % numero entre 1 y 6
    casilla(jugador) = casilla(jugador) + dado;
    jugo(jugador) = jugo(jugador) + 1;
    if ismember(casilla(jugador), premio)
        casilla(jugador) = casilla(jugador) + 3;
    elseif ismember(casilla(jugador), castigo)
        casilla(jugador) = casilla(jugador) - 3;
    end
    fprintf('Jugador %d: dado = %d, casilla = %d\n', jugador, dado, casilla(jugador))
    if jugador == 1
        jugador = 2;
    else
        jugador = 1;
    end
end
fprintf('\nVeces que jugo el jugador 1: %d\n', jugo(1))
fprintf('Veces que jugo el jugador 2: %d\n', jugo(2))
fprintf('El ganador es el jugador %d\n', find(casilla >= 64))
