function policia()
% Policía-Ladrón. Compruébalo con `recreo evaluar policia policia.m`.
% Cada pieza es una fila [fila, columna]: primero los policías y al final el ladrón.
tablero = [input('Filas (M): '), input('Columnas (N): ')];
P = input('Policías (P, 1 o 2): ');
piezas = colocar(tablero, P);
historia = {piezas};
cuentas = zeros(1, 6);
captor = 0;
abandona = false;
figure(1);
while captor == 0 && ~abandona
    for p = 1:P
        dibujar(tablero, piezas, p:P);
        destino = pedir_jugada(tablero, piezas, p);
        abandona = isempty(destino);
        if abandona
            break
        end
        piezas(p, :) = destino;
        if isequal(destino, piezas(end, :))
            captor = p;
            break
        end
    end
    if ~abandona
        if captor == 0
            piezas(end, :) = huir(tablero, piezas);
        end
        historia{end + 1} = piezas;
        for d = distancias(piezas(1:P, :), piezas(end, :))'
            if d > 0
                cuentas(min(d, 6)) = cuentas(min(d, 6)) + 1;
            end
        end
    end
end
dibujar(tablero, piezas, []);
if captor > 0
    fprintf('El policía %d atrapó al ladrón.\n', captor);
end

figure(2);
bar(1:6, cuentas);
xlabel('Pasos hasta el ladrón (6 o más en la última barra)');
if strcmp(input('¿Ver la repetición? (s/n): ', 's'), 's')
    figure(1);
    for turno = 1:numel(historia)
        dibujar(tablero, historia{turno}, []);
        input('Pulsa Enter para seguir.', 's');
    end
end
end

function d = distancias(casillas, casilla)
d = abs(casillas(:, 1) - casilla(1)) + abs(casillas(:, 2) - casilla(2));
end

function piezas = colocar(tablero, P)
while true
    piezas = [randi(tablero(1), P + 1, 1), randi(tablero(2), P + 1, 1)];
    separados = P == 1 || ~isequal(piezas(1, :), piezas(2, :));
    if separados && all(distancias(piezas(1:P, :), piezas(end, :)) >= 2)
        return
    end
end
end

% Las casillas vecinas de la pieza k que están en el tablero y no tienen un policía.
function libres = vecinas(tablero, piezas, k)
libres = piezas(k, :) + [-1 0; 1 0; 0 1; 0 -1];
libres = libres(all(libres >= 1 & libres <= tablero, 2), :);
for p = 1:size(piezas, 1) - 1
    libres = libres(distancias(libres, piezas(p, :)) > 0, :);
end
end

% Devuelve [] si el jugador abandona.
function destino = pedir_jugada(tablero, piezas, p)
pasos = [-1 0; 1 0; 0 1; 0 -1];
while true
    letra = input(sprintf('Policía %d (n, s, e, o; q para salir): ', p), 's');
    if strcmp(letra, 'q')
        destino = [];
        return
    end
    elegida = strcmp(letra, {'n', 's', 'e', 'o'});
    if any(elegida)
        destino = piezas(p, :) + pasos(elegida, :);
        if any(distancias(vecinas(tablero, piezas, p), destino) == 0)
            return
        end
    end
    disp('Esa jugada no es posible.');
end
end

% Se aleja del policía más cercano y, si da igual, de los dos.
function mejor = huir(tablero, piezas)
mejor = piezas(end, :);
record = -1;
for casilla = vecinas(tablero, piezas, size(piezas, 1))'
    d = distancias(piezas(1:end - 1, :), casilla);
    if 100 * min(d) + sum(d) > record
        record = 100 * min(d) + sum(d);
        mejor = casilla';
    end
end
end

function dibujar(tablero, piezas, por_mover)
matriz = 53 * ones(tablero);
for p = por_mover
    for casilla = vecinas(tablero, piezas, p)'
        matriz(casilla(1), casilla(2)) = 60;
    end
end
matriz(piezas(end, 1), piezas(end, 2)) = 100;
for p = 1:size(piezas, 1) - 1
    matriz(piezas(p, 1), piezas(p, 2)) = 25 * (p - 1);
end
imagesc(matriz, [0 100]);
colormap(jet);
drawnow;
end
