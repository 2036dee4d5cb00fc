% Problema 1 - escaleras y serpientes
x = zeros(1,2);
veces = zeros(1,2);
j = randi(2);
while max(x) < 64
    dado = round(rand*5) + 1;
    x(j) = x(j) + dado;
    veces(j) = veces(j) + 1;
    switch x(j)
        case {4, 9, 29, 34, 46}
            x(j) = x(j) + 3;
        case {8, 19, 38, 50, 60}
            x(j) = x(j) - 3;
    end
    fprintf('Juega %d: dado = %d, casilla = %d\n', j, dado, x(j));
    if j == 1
        j = 2;
    else
        j = 1;
    end
end
[~, g] = max(x);
fprintf('Ganador: jugador %d\n', g);
fprintf('Jugadas del jugador 1: %d\n', veces(2));
fprintf('Jugadas del jugador 2: %d\n', veces(1));
