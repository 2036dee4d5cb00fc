%% Penales - Andrés Felipe Marín
clear; clc;
arco = [3 2 1; 4 5 6];
M = zeros(2,3);          % goles en cada casilla
disp('Zonas del arco:'); disp(arco)
for p = 1:5
    z = [];
    while ~isscalar(z) || ~any(arco(:) == z)
        z = input(sprintf('Cobro %d. Zona: ', p));
    end
    q = randperm(6);
    M = M + (arco == z & arco ~= q(1));
    msj = {'atajado', 'gol'};
    fprintf('Arquero en %d, %s\n', q(1), msj{1 + (z ~= q(1))});
end
%% Reporte
s = sum(M);
lados = {'izquierda', 'centro', 'derecha'};
disp(['Goles convertidos: ' num2str(sum(s))])
disp(['Penales fallados: ' num2str(5 - sum(s))])
disp(['Goles [izquierda centro derecha] = ' mat2str(s)])
disp(['Mayor cantidad de goles: ' strjoin(lados(s == max(s) & s > 0), ', ')])
disp(['Sin ningun gol: ' strjoin(lados(~s), ', ')])
