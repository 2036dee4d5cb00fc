% Dardos al azar
n = input('Numero de dardos: ');

puntos = 0;
dianas = 0;
fallos = 0;

for i = 1:n
    x = -10 + 20*rand;
    y = -10 + 20*rand;
    d = sqrt(x^2 + y^2);
    if d <= 3
        puntos = puntos + 10;
        dianas = dianas + 1;
    elseif d <= 6
        puntos = puntos + 5;
    elseif d <= 10
        puntos = puntos + 1;
    else
        fallos = fallos + 1;
    end
end

fprintf('Dianas: %d\n', dianas);
fprintf('Promedio de puntos: %.2f\n', puntos/n);
fprintf('Porcentaje de fallos: %.2f\n', 100*fallos/n);
