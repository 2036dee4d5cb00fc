function tanda()
arquero = randi(6, 1, 5);
tiro = zeros(1, 5);
for i = 1:5
    while ~ismember(tiro(i), 1:6)
        tiro(i) = str2double(input(sprintf('Penal %d, zona: ', i), 's'));
    end
end
g = tiro(tiro ~= arquero);
n = [nnz(g==1 | g==6), nnz(g==2 | g==5), nnz(g==3 | g==4)];
L = {'derecha', 'centro', 'izquierda'};
mostrar('Cantidad de goles:', numel(g));
mostrar('Cantidad de fallos:', 5 - numel(g));
mostrar('Goles a la derecha:', n(1));
mostrar('Goles al centro:', n(2));
mostrar('Goles a la izquierda:', n(3));
mostrar('Lado con mas goles:', L{find(n == max(n), 1)});
if any(n == 0)
    mostrar('Lado sin goles:', L{find(n == 0, 1)});
end
end

function mostrar(t, v)
disp(t)
disp(v)
end
