%Ejercicio 5: carrera de 64 casillas
tablero = 1:64;
ubic = [0, 0];
cuenta = [0, 0];
hay_ganador = false;
while ~hay_ganador
    moneda = floor(2*rand + 1);
    tiro = floor(6*rand + 1);
    nueva = ubic(moneda) + tiro;
    if any(nueva == [4 9 29 34 46])
        nueva = nueva + 3;
        fprintf('Sube por la escalera\n');
    elseif any(nueva == [8 19 38 50 60])
        nueva = nueva - 3;
        fprintf('Baja por la serpiente\n');
    end
    ubic(moneda) = nueva;
    cuenta(moneda) = cuenta(moneda) + 1;
    fprintf('Juega el %g, tira %g, ubicacion %g\n', moneda, tiro, nueva);
    hay_ganador = nueva >= length(tablero);
end
fprintf('Jugador 1: %g jugadas\nJugador 2: %g jugadas\n', cuenta);
fprintf('*** Gana el jugador %g ***\n', moneda);
