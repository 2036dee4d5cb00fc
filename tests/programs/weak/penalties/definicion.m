function definicion
arco = [3 2 1; 4 5 6];
G = zeros(2, 3);
disp(arco)
for p = 1:5
    z = NaN;
    while ~any(z == 1:6)
        z = str2double(input('Elija un numero del arco: ', 's'));
    end
    a = arco(ceil(rand*6));
    if a == z
        fprintf('Uyyy, el arquero adivino la zona %d\n', a);
    else
        fprintf('Gol! El arquero fue a la %d\n', a);
        G = G + (arco == z);
    end
end
c = sum(G);
lados = {'izquierdo', 'central', 'derecho'};
fprintf('Convertidos: %d/5\nDesperdiciados: %d/5\n', sum(c), 5 - sum(c));
for k = 1:3
    fprintf('Goles en el sector %s: %d\n', lados{k}, c(k));
end
[~, m] = max(c);
fprintf('El sector %s recibio mas goles\n', lados{m});
for k = find(c == 0)
    fprintf('El sector %s no recibio goles\n', lados{k});
end
end
