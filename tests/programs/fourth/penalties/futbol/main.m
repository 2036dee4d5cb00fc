% Tanda de penaltis
clear; clc;
nombre = input('Como te llamas? ', 's');
T = zeros(5, 2);
i = 0;
while i < 5
    i = i + 1;
    v = randperm(6);
    T(i,2) = v(1);
    T(i,1) = input(sprintf('%s, lanzamiento %d. Casilla: ', nombre, i));
    fprintf('El portero se tira a la casilla %d\n', T(i,2));
    pause(0.2)
end
resumen(T);
