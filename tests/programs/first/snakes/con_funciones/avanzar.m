function nueva = avanzar(actual)
% tira el dado y devuelve la nueva casilla
dado = floor(rand*6) + 1;
nueva = actual + dado;
switch nueva
    case {4, 9, 29, 34, 46}
        nueva = nueva + 3;
    case {8, 19, 38, 50, 60}
        nueva = nueva - 3;
end
end
