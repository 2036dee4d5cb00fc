clear; clc;
r = input('Rojas: ');
a = input('Azules: ');
k = input('Extracciones: ');
orden = randperm(r + a);
esRoja = orden(1:k) <= r;
nr = sum(esRoja);
p = find(esRoja, 1);
if isempty(p)
    p = 0;
end
if nr > k - nr
    color = 'rojo';
elseif nr < k - nr
    color = 'azul';
else
    color = 'empate';
end
fprintf('\n%-10s %-14s %-10s\n', 'Rojas', 'Primera roja', 'Mayoria');
fprintf('%-10d %-14d %-10s\n', nr, p, color);
