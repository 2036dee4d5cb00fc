clc
clear
tablero = reshape(1:64, 8, 8)'
premios = [4 9 29 34 46];
castigos = [8 19 38 50 60];
moneda = randi(2);
fprintf('Empieza el jugador %d\n', moneda)
