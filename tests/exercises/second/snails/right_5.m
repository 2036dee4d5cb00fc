% Carrera de caracoles
L = input('Longitud de la pista: ');
n = input('Cantidad de caracoles: ');
x = zeros(1, n);
k = 0;
while ~any(x >= L)
    x = x + randi(4, 1, n);
    k = k + 1;
end
[d, g] = max(x);
fprintf('Mayor distancia = %.1f cm\n', d);
fprintf('Duracion = %d turnos\n', k);
if sum(x == d) > 1
    disp('No hay ganador (empate)');
else
    fprintf('Caracol ganador = %d\n', g);
end
