function carrera64
orden = randperm(2);
casilla = [0 0];
n = [0 0];
while max(casilla) < 64
    j = orden(1);
    casilla(j) = avanzar(casilla(j));
    n(j) = n(j) + 1;
    orden = fliplr(orden);
end
jugadas_jugador1 = n(1)
jugadas_jugador2 = n(2)
ganador = j
end

function c = avanzar(c)
c = c + randi(6);
c = c + 3*any(c == [4 9 29 34 46]) - 3*any(c == [8 19 38 50 60]);
end
