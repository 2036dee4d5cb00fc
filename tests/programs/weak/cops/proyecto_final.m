function proyecto_final
M = input('Filas del tablero: ');
N = input('Columnas del tablero: ');
P = input('Cuantos policias? ');
celdas = randperm(M*N);
[f, c] = ind2sub([M N], celdas(1:P+1));
pol = [f(1:P)' c(1:P)'];
lad = [f(end) c(end)];
dirs = [-1 0; 1 0; 0 1; 0 -1];
veces = zeros(1, 6);
copia = {[pol; lad]};
quien = 0;
while quien == 0
    for k = 1:P
        mostrar(M, N, pol, lad, pol(k,:) + dirs);
        hecho = false;
        while ~hecho
            r = input(sprintf('Mueve al policia %d (n, s, e, o, q): ', k), 's');
            switch r
                case 'n', w = pol(k,:) + dirs(1,:);
                case 's', w = pol(k,:) + dirs(2,:);
                case 'e', w = pol(k,:) + dirs(3,:);
                case 'o', w = pol(k,:) + dirs(4,:);
                case 'q', quien = -1; break
                otherwise, w = [0 0];
            end
            hecho = libre(w, M, N, pol);
            if hecho, pol(k,:) = w; else, disp('Movimiento no permitido'); end
        end
        if quien < 0, break; end
        if isequal(pol(k,:), lad), quien = k; break; end
    end
    if quien < 0, break; end
    if quien == 0
        record = 0; nuevo = lad;
        for j = 1:4
            w = lad + dirs(j,:);
            if libre(w, M, N, pol) && min(sum(abs(pol - w), 2)) > record
                record = min(sum(abs(pol - w), 2));
                nuevo = w;
            end
        end
        lad = nuevo;
    end
    for k = 1:P
        d = sum(abs(pol(k,:) - lad));
        if d >= 1, veces(min(d, 6)) = veces(min(d, 6)) + 1; end
    end
    copia{end+1} = [pol; lad];
end
mostrar(M, N, pol, lad, []);
if quien > 0, fprintf('Lo ha pillado el policia %d\n', quien); end
figure(2); bar(1:6, veces);
if strcmp(input('Quieres ver la repeticion? (s/n) ', 's'), 's')
    for t = 1:length(copia)
        mostrar(M, N, copia{t}(1:P,:), copia{t}(end,:), []);
    end
end
end

function t = libre(w, M, N, pol)
t = all(w >= 1) && w(1) <= M && w(2) <= N && ~ismember(w, pol, 'rows');
end

function mostrar(M, N, pol, lad, vecinas)
A = zeros(M, N) + 53;
A(lad(1), lad(2)) = 100;
for k = 1:size(pol, 1)
    A(pol(k,1), pol(k,2)) = (k - 1)*25;
end
for j = 1:size(vecinas, 1)
    w = vecinas(j,:);
    if libre(w, M, N, pol) && ~isequal(w, lad), A(w(1), w(2)) = 60; end
end
figure(1); imagesc(A, [0 100]); colormap(jet); drawnow;
end
