% Trabajo final. x es la columna, y es la fila
clc
ancho = input('Columnas (N): ');
alto = input('Filas (M): ');
cant = input('Cantidad de policias (P): ');
for intento = 1:100000
    x = randi(ancho, 1, cant+1); y = randi(alto, 1, cant+1);  % el 1 es el ladron
    sep = abs(x(2:end) - x(1)) + abs(y(2:end) - y(1));
    if min(sep) >= 2 && length(unique(x*1000 + y)) == cant+1, break; end
end
dx = [0 0 1 -1]; dy = [-1 1 0 0]; rumbo = {'norte','sur','este','oeste'};
conteo = zeros(1,6); toca = 2; captura = 0;
figure(1);
while true
    tab = ones(alto, ancho) * 53;
    for j = 2:cant+1
        if y(j) > 1, tab(y(j)-1, x(j)) = 60; end
        if y(j) < alto, tab(y(j)+1, x(j)) = 60; end
        if x(j) > 1, tab(y(j), x(j)-1) = 60; end
        if x(j) < ancho, tab(y(j), x(j)+1) = 60; end
    end
    valor = [100 0 25];
    for j = 1:cant+1, tab(y(j), x(j)) = valor(j); end
    clf; imagesc(tab, [0 100]); colormap(jet); pause(0.1);
    if captura > 0, break; end
    if toca == 1
        puntaje = zeros(1,4);
        for j = 1:4
            a = x(1) + dx(j); b = y(1) + dy(j);
            if a >= 1 && a <= ancho && b >= 1 && b <= alto
                puntaje(j) = min(sqrt((x(2:end) - a).^2 + (y(2:end) - b).^2));
            end
        end
        [v, j] = max(puntaje);
        if v > 0
            x(1) = x(1) + dx(j); y(1) = y(1) + dy(j);
            disp(['El ladron corre al ' rumbo{j}]);
        else
            disp('El ladron esta acorralado');
        end
    else
        letra = input(['Jugada del policia ' int2str(toca-1) ' [n/s/e/o/q] '], 's');
        if strcmpi(letra, 'q'), break; end
        j = find(strcmpi(letra, {'n','s','e','o'}));
        if isempty(j), disp('Letra no valida'); continue; end
        a = x(toca) + dx(j); b = y(toca) + dy(j);
        if a < 1 || a > ancho || b < 1 || b > alto, disp('Fuera de limites'); continue; end
        if any(x(2:end) == a & y(2:end) == b), disp('Chocan los policias'); continue; end
        x(toca) = a; y(toca) = b;
        if a == x(1) && b == y(1), captura = toca - 1; end
    end
    if toca == 1 || captura > 0
        for s = abs(x(2:end) - x(1)) + abs(y(2:end) - y(1))
            if s > 0, conteo(min([s 6])) = conteo(min([s 6])) + 1; end
        end
    end
    toca = toca + 1;
    if toca > cant+1, toca = 1; end
end
if captura > 0 && cant == 2
    fprintf('El ladron fue atrapado por el policia %i\n', captura);
elseif captura > 0
    fprintf('El ladron fue atrapado\n');
end
figure(2); bar(conteo); ylabel('veces'); xlabel('distancia (6 = 6 o mas)');
