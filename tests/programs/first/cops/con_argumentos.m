function con_argumentos(M, N, P)
% con_argumentos(M,N,P) juega policia-ladron en M filas y N columnas con P policias
while true
    celdas = randperm(M*N, P+1);
    [f, c] = ind2sub([M N], celdas(:));
    pol = [f(1:P) c(1:P)];
    lad = [f(end) c(end)];
    if all(pasos(pol, lad) >= 2), break; end
end
figure
fotos = {pintar(M, N, pol, lad, 1:P)};
D = [];
captor = 0; salir = false;
while ~captor && ~salir
    for i = 1:P
        if isempty(vecinas(pol(i,:), pol, M, N))
            fprintf('El policía %d no puede moverse\n', i);
        else
            [nueva, salir] = preguntar(i, pol, M, N);
            if salir, break; end
            pol(i,:) = nueva;
        end
        if isequal(pol(i,:), lad)
            captor = i;
            break
        end
        if i < P, pintar(M, N, pol, lad, 2); end
    end
    if salir, break; end
    if ~captor
        lad = huir(lad, pol, M, N);
        fotos{end+1} = pintar(M, N, pol, lad, 1:P);
    else
        fotos{end+1} = pintar(M, N, pol, lad, []);
        fprintf('¡Ladrón capturado por el policía %d!\n', captor);
    end
    D = [D; pasos(pol, lad)];
end
figure
bar(1:6, [sum(D==1) sum(D==2) sum(D==3) sum(D==4) sum(D==5) sum(D>=6)])
title('Histograma de distancias')
if strcmpi(input('¿Repetir la partida paso a paso? s/n ', 's'), 's')
    figure
    for k = 1:numel(fotos)
        imagesc(fotos{k}); caxis([0 100]); colormap jet
        pause
    end
end
end

function d = pasos(pol, x)
d = abs(pol(:,1)-x(1)) + abs(pol(:,2)-x(2));
end

function V = vecinas(x, pol, M, N)
V = [x(1)-1 x(2); x(1)+1 x(2); x(1) x(2)+1; x(1) x(2)-1];
V = V(V(:,1)>=1 & V(:,1)<=M & V(:,2)>=1 & V(:,2)<=N, :);
V = V(~ismember(V, pol, 'rows'), :);
end

function [x, salir] = preguntar(i, pol, M, N)
salir = false;
while true
    x = pol(i,:);
    switch input(sprintf('Movimiento del policía %d: ', i), 's')
        case 'n', x(1) = x(1) - 1;
        case 's', x(1) = x(1) + 1;
        case 'e', x(2) = x(2) + 1;
        case 'o', x(2) = x(2) - 1;
        case 'q', salir = true; return
        otherwise
            disp('Use n, s, e, o, o q para salir'); continue
    end
    if ismember(x, vecinas(pol(i,:), pol, M, N), 'rows'), return; end
    disp('No puede ir a esa casilla')
end
end

function lad = huir(lad, pol, M, N)
% lejos del mas cercano y, si empata, donde tenga mas salidas
V = vecinas(lad, pol, M, N);
mejor = -1;
for k = 1:size(V,1)
    nota = 10*min(pasos(pol, V(k,:))) + size(vecinas(V(k,:), pol, M, N), 1);
    if nota > mejor
        mejor = nota; lad = V(k,:);
    end
end
end

function T = pintar(M, N, pol, lad, activos)
T = zeros(M, N) + 53;
for i = activos
    V = vecinas(pol(i,:), pol, M, N);
    T(sub2ind([M N], V(:,1), V(:,2))) = 60;
end
T(lad(1), lad(2)) = 100;
for i = 1:size(pol,1)
    T(pol(i,1), pol(i,2)) = 25*(i-1);
end
imagesc(T); caxis([0 100]); colormap jet; drawnow
end
