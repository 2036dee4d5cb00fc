function mismo_dado()
a = 0; b = 0; rondas = 1;
P = [4 9 29 34 46]; C = [8 19 38 50 60];
while a < 64 && b < 64
    d = randi(6);
    a = a + d;
    b = b + d;
    if ismember(a, P), a = a + 3; elseif ismember(a, C), a = a - 3; end
    if ismember(b, P), b = b + 3; elseif ismember(b, C), b = b - 3; end
    fprintf('Jugador 1 saca %d: casilla %d\n', d, a);
    fprintf('Jugador 2 saca %d: casilla %d\n', d, b);
    rondas = rondas + 1;
end
fprintf('El jugador 1 jugo %d veces\nEl jugador 2 jugo %d veces\n', rondas, rondas);
end
