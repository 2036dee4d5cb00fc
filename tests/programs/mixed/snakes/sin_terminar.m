% Escaleras y serpientes
P = [0 0]; N = [0 0];
q = randi(2);
while P(1) < 64 && P(2) < 64
    dado = randi(6);
    c = P(q) + dado;
    if c==4 || c==9 || c==29 || c==34 || c==43
        c = c + 3;
    elseif c==8 || c==19 || c==38 || c==50 || c==60
        c = c - 3;
    end
    P(q) = c;
    N(q) = N(q) + 1;
    fprintf('El jugador %d saco %d y esta en %d\n', q, dado, c);
    q = 3 - q;
end
disp('Juego terminado')
fprintf('Turnos del jugador 1: %d\n', N(1));
fprintf('Turnos del jugador 2: %d\n', N(2));
