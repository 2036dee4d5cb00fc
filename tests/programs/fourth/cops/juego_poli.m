function juego_poli()
global FIL COL
disp('=================================');
disp('   POLICIAS Y LADRON');
disp('=================================');
FIL = pedir('Filas del tablero: ', 2, 100);
COL = pedir('Columnas del tablero: ', 2, 100);
np = pedir('Policias: ', 1, 2);
while 1
    L = azar(); pol = {azar(), azar()}; pol = pol(1:np);
    if min(lejos(pol, L)) >= 2 && (np == 1 || any(pol{1} ~= pol{2})), break; end
end
registro = lejos(pol, L);
figure; ver(pol, L);
resultado = 0;
while resultado == 0
    for i = 1:np
        while 1
            fprintf('Policia %d en (%d,%d). ', i, pol{i});
            m = input('Movimiento: ', 's');
            if strcmp(m, 'q'), resultado = -1; break; end
            q = desplazar(pol{i}, m);
            if min(lejos(pol, q)) > 0, pol{i} = q; break; end
            disp('ERROR: intente de nuevo');
        end
        if isequal(pol{i}, L), resultado = i; end
        if resultado ~= 0, break; end
    end
    if resultado >= 0, registro = [registro lejos(pol, L)]; end
    if resultado == 0
        origen = L; tope = 0;
        for m = 'oesn'
            q = desplazar(origen, m);
            if any(q ~= origen) && min(lejos(pol, q)) > tope
                tope = min(lejos(pol, q)); L = q;
            end
        end
    end
    ver(pol, L);
end
if resultado > 0
    fprintf('Felicidades! El policia numero %d detuvo al ladron\n', resultado);
else
    disp('Juego terminado por el usuario');
end
figure;
bar(histc(min(registro(registro > 0), 6), 1:6));
end

function v = pedir(txt, a, b)
v = input(txt);
while v < a || v > b, v = input(txt); end
end

function p = azar()
global FIL COL
p = [randi(FIL), randi(COL)];
end

function d = lejos(pol, p)
d = cellfun(@(x) sum(abs(x - p)), pol);
end

function p = desplazar(p, m)
% si no se puede devuelve la misma casilla
global FIL COL
switch m
    case 'n', p(1) = max(p(1) - 1, 1);
    case 's', p(1) = min(p(1) + 1, FIL);
    case 'e', p(2) = min(p(2) + 1, COL);
    case 'o', p(2) = max(p(2) - 1, 1);
end
end

function ver(pol, L)
global FIL COL
Z(1:FIL, 1:COL) = 53;
for i = 1:numel(pol)
    for m = 'nseo'
        q = desplazar(pol{i}, m); Z(q(1), q(2)) = 60;
    end
end
Z(L(1), L(2)) = 100;
for i = 1:numel(pol), Z(pol{i}(1), pol{i}(2)) = 25*i - 25; end
imagesc(Z, [0, 100]); colormap(jet(100)); drawnow;
end
