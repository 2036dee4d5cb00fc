% Parcial 1, punto 2
dado = @() randi([1 6]);
premios = [4 9 29 34 46];
retrocesos = [8 19 38 50 60];
posJ = [0 0];
turnosJ = [1 1];
actual = randi([1 2]);
fprintf('La moneda cayo en %d\n', actual);
for paso = 1:1000
    r = dado();
    posJ(actual) = posJ(actual) + r;
    turnosJ(actual) = turnosJ(actual) + 1;
    if ~isempty(find(premios == posJ(actual)))
        posJ(actual) = posJ(actual) + 3;
    end
    if ~isempty(find(retrocesos == posJ(actual)))
        posJ(actual) = 3;
    end
    fprintf('J%d saco %d. Tablero: %s\n', actual, r, mat2str(posJ));
    if posJ(actual) >= 64
        break;
    end
    actual = mod(actual, 2) + 1;
end
fprintf('El jugador 1 tuvo %d turnos y el jugador 2 tuvo %d turnos\n', turnosJ(1), turnosJ(2));
fprintf('Llego a la meta el jugador %d, es el ganador\n');
