clear
p = [0 0]; n = [0 0];
j = randi(2);
while p(1) < 64 && p(2) < 64
    dado = round(rand * 5) + 1;
    p(j) = p(j) + dado;
    n(j) = n(j) + 1;
    if p(j) == [4 9 29 34 46]
        p(j) = p(j) + 3;
    elseif p(j) == [8 19 38 50 60]
        p(j) = p(j) - 3;
    end
    fprintf('Jugador %d saca %d y llega a %d\n', j, dado, p(j));
    j = 3 - j;
end
fprintf('Jugador 1: %d jugadas\nJugador 2: %d jugadas\n', n(1), n(2));
[~, g] = max(p);
fprintf('Gana el jugador %d\n', g);
