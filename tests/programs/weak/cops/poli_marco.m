% Policia y ladron. El tablero lleva un marco de paredes (-1)
clc; clear; close all
M = input('Ingrese M (filas): ');
N = input('Ingrese N (columnas): ');
P = input('Ingrese P (policias): ');
base = -ones(M+2, N+2);
base(2:M+1, 2:N+1) = 53;
mov = struct('n', [-1 0], 's', [1 0], 'e', [0 1], 'o', [0 -1]);
letras = 'nseo';
listo = false;
while ~listo
    X = [randi(M, P, 1) randi(N, P, 1)] + 1;
    L = [randi(M) randi(N)] + 1;
    listo = size(unique(X, 'rows'), 1) == P && min(sum(abs(X - L), 2)) > 1;
end
fotos = {};
distancias = [];
fin = 0;
while true
    T = base;
    T(L(1), L(2)) = 100;
    for p = 1:P, T(X(p,1), X(p,2)) = 25*(p-1); end
    fotos{end+1} = T(2:end-1, 2:end-1);
    if fin > 0, break; end
    for p = 1:P
        V = T;
        for q = 1:P
            for a = letras
                w = X(q,:) + mov.(a);
                if V(w(1), w(2)) == 53, V(w(1), w(2)) = 60; end
            end
        end
        figure(1); imagesc(V(2:end-1, 2:end-1), [0 100]); colormap(jet);
        while true
            a = lower(input(['Hacia donde va el policia ' num2str(p) '? (n,s,e,o,q) '], 's'));
            if strcmp(a, 'q'), fin = -1; break; end
            if ~isfield(mov, a), disp('Letra incorrecta'); continue; end
            w = X(p,:) + mov.(a);
            if T(w(1), w(2)) == -1
                disp('Chocaste con la pared, pierdes la jugada');
                break
            elseif T(w(1), w(2)) <= 25
                disp('Ahi esta tu companero');
            else
                T(X(p,1), X(p,2)) = 53;
                T(w(1), w(2)) = 25*(p-1);
                X(p,:) = w;
                if isequal(w, L), fin = p; end
                break
            end
        end
        if fin ~= 0, break; end
    end
    if fin < 0, break; end
    if fin == 0
        notas = -ones(1, 4);
        for j = 1:4
            w = L + mov.(letras(j));
            if T(w(1), w(2)) == 53
                d = sum(abs(X - w), 2);
                notas(j) = min(d) + sum(d)/100;
            end
        end
        [m, j] = max(notas);
        if m > 0, L = L + mov.(letras(j)); end
    end
    distancias = [distancias; sum(abs(X - L), 2)];
end
figure(1); imagesc(T(2:end-1, 2:end-1), [0 100]);
if fin > 0
    disp(['Ladron capturado por el policia ' num2str(fin)]);
end
h = zeros(1, 6);
for j = 1:5, h(j) = sum(distancias == j); end
h(6) = sum(distancias >= 6);
figure(2); bar(h); title('Distancias');
if strcmpi(input('Desea ver la repeticion? (s/n) ', 's'), 's')
    figure(3);
    for j = 1:numel(fotos)
        imagesc(fotos{j}, [0 100]); colormap(jet);
        disp('Presione Enter'); pause;
    end
end
