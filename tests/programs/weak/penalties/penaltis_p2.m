% Practica 2: penaltis
lados = [0 0 0];
nombres = {'derecha', 'centro', 'izquierda'};
columna = [1 2 3 3 2 1];
paradas = 0;
n = 1;
while n <= 5
    tiro = input('Zona de tiro (1-6): ');
    portero = randi(6);
    fprintf('El portero se tira a la zona %d\n', portero);
    if tiro == portero
        disp('Parada, has fallado');
        paradas = paradas + 1;
    else
        disp('Gol');
        lados(columna(tiro)) = lados(columna(tiro)) + 1;
        n = n + 1;
    end
end
disp(['Goles marcados: ' num2str(sum(lados))]);
disp(['Penaltis fallados: ' num2str(paradas)]);
for k = 1:3
    disp(['Goles ' nombres{k} ': ' num2str(lados(k))]);
end
[~, a] = max(lados);
[m, b] = min(lados);
disp(['Lado con mas goles: ' nombres{a}]);
if m == 0
    disp(['Lado sin goles: ' nombres{b}]);
end
