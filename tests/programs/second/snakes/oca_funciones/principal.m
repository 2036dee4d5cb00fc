clear, clc
nombre{1} = input('Nombre del primer jugador: ', 's');
nombre{2} = input('Nombre del segundo jugador: ', 's');
posicion = [0 0];
veces = [0 0];
k = tirar(2);
while all(posicion < 64)
    input(['Le toca a ' nombre{k} ' (Enter)'], 's');
    x = tirar(6);
    posicion(k) = avanzar(posicion(k), x);
    veces(k) = veces(k) + 1;
    fprintf('%s obtuvo %i, ahora esta en %i\n', nombre{k}, x, posicion(k));
    if k == 1
        k = 2;
    else
        k = 1;
    end
end
[~, g] = max(posicion);
for i = 1:2
    fprintf('%s lanzo el dado %i veces\n', nombre{i}, veces(i));
end
fprintf('La victoria es para %s\n', nombre{g});
