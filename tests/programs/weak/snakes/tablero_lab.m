T = zeros(1, 64);
T([4 9 29 34 46]) = 3;
T([8 19 38 50 60]) = -3;
P = [0 0];
N = [0 0];
t = randi(2);
fprintf('Sorteo: empieza el jugador %d\n', t);
while P(1) < 64 && P(2) < 64
    d = randi(6);
    fprintf('El jugador %d ha sacado %d. ', t, d);
    P(t) = P(t) + d;
    P(t) = P(t) + T(P(t));
    N(t) = N(t) + 1;
    fprintf('Pasa a la casilla %d\n', P(t));
    ultimo = t;
    t = 3 - t;
end
fprintf('Tiradas: jugador 1 = %d, jugador 2 = %d\n', N(1), N(2));
fprintf('Gana el jugador %d\n', ultimo);
