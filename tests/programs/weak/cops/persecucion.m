function persecucion(M, N, P)
% Policia-Ladron. Las posiciones son numeros complejos: fila + columna*i
if nargin < 3
    M = input('Filas: ');
    N = input('Columnas: ');
    P = input('Policias (1 o 2): ');
end
pasos = [-1, 1, 1i, -1i];
while true
    [f, c] = ind2sub([M N], randperm(M*N, P + 1));
    z = f + c*1i;
    lad = z(end);
    pol = z(1:P);
    if all(dist(pol, lad) >= 2), break; end
end
historia = [pol lad];
D = [];
captor = 0;
salir = false;
lienzo = figure;
while ~captor && ~salir
    for k = 1:P
        pintar(lienzo, M, N, pol, lad, k);
        if ~any(dentro(pol(k) + pasos, M, N) & all((pol(k) + pasos) ~= pol.', 1)), continue; end
        while true
            r = input(sprintf('Policia %d [n/s/e/o, q sale]: ', k), 's');
            salir = strcmp(r, 'q');
            if salir, break; end
            j = find(strcmp(r, {'n', 's', 'e', 'o'}));
            if ~isempty(j) && dentro(pol(k) + pasos(j), M, N) && ~any(pol == pol(k) + pasos(j))
                pol(k) = pol(k) + pasos(j);
                break
            end
            disp('No se puede.');
        end
        if salir, break; end
        if pol(k) == lad, captor = k; break; end
    end
    if salir, break; end
    if ~captor
        mejor = -Inf;
        for w = lad + pasos
            if dentro(w, M, N) && ~any(pol == w)
                nota = 10*min(dist(pol, w)) + sum(dist(pol, w)) + 2*sum(dentro(w + pasos, M, N));
                if nota > mejor, mejor = nota; elegido = w; end
            end
        end
        if mejor > -Inf, lad = elegido; end
    end
    historia(end+1, :) = [pol lad];
    D = [D dist(pol, lad)];
end
pintar(lienzo, M, N, pol, lad, 0);
if captor, fprintf('El policia %d atrapo al ladron\n', captor); end
figure;
bar(1:6, arrayfun(@(n) sum(min(D, 6) == n), 1:6));
xlabel('Pasos'); ylabel('Veces');
if strcmp(input('Ver la repeticion? (s/n): ', 's'), 's')
    for t = 1:size(historia, 1)
        pintar(lienzo, M, N, historia(t, 1:P), historia(t, end), 0);
        input('Enter para seguir', 's');
    end
end
end

function d = dist(a, b)
d = abs(real(a - b)) + abs(imag(a - b));
end

function t = dentro(z, M, N)
t = real(z) >= 1 & real(z) <= M & imag(z) >= 1 & imag(z) <= N;
end

function pintar(h, M, N, pol, lad, k)
A = 53*ones(M, N);
if k > 0
    for w = pol(k) + [-1, 1, 1i, -1i]
        if dentro(w, M, N), A(real(w), imag(w)) = 60; end
    end
end
A(real(lad), imag(lad)) = 100;
for j = 1:numel(pol)
    A(real(pol(j)), imag(pol(j))) = 25*(j - 1);
end
figure(h); imagesc(A, [0 100]); colormap(jet); drawnow;
end
