clear; clc
arco = [3 2 1; 4 5 6];
G = zeros(2,3);
for k = 1:5
    disp(arco)
    z = input('Elija la zona: ');
    p = randperm(6);
    G = G + (arco == z) * (p(1) ~= z);
end
s = sum(G);
lados = {'izquierda', 'centro', 'derecha'};
fprintf('Goles: %d\nFallados: %d\n', sum(s), 5 - sum(s));
for k = 1:3
    fprintf('Goles por %s: %d\n', lados{k}, s(k));
end
[~, m] = max(s);
disp(['Lado con mas goles: ' lados{m}])
disp(['Lado sin goles: ' strjoin(lados(s == 0), ' y ')])
