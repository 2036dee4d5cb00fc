% Atrapa al ladron
m = input('M: ');
n = input('N: ');
p = input('P: ');
ladron = [randi(m) randi(n)];
polis = zeros(0, 2);
while size(polis, 1) < p
    x = [randi(m) randi(n)];
    if norm(x - ladron, 1) >= 2 && ~ismember(x, polis, 'rows')
        polis = [polis; x];
    end
end
paso = [-1 0; 1 0; 0 1; 0 -1];
color = [0 25];
lista = [];
termino = false;
while ~termino
    for i = 1:p
        tab = repmat(53, m, n);
        for j = 1:p
            tab(polis(j,1), polis(j,2)) = color(j);
        end
        for j = 1:4
            x = polis(i,:) + paso(j,:);
            if min(x) > 0 && x(1) <= m && x(2) <= n && tab(x(1), x(2)) == 53
                tab(x(1), x(2)) = 60;
            end
        end
        tab(ladron(1), ladron(2)) = 100;
        figure(1), imagesc(tab, [0 100]), colormap(jet)
        sigue = true;
        while sigue
            tecla = input(['Policia ', num2str(i), ' (n s e o q): '], 's');
            j = find(strcmp(tecla, {'n', 's', 'o', 'e'}));
            if strcmp(tecla, 'q')
                termino = true; sigue = false;
            elseif isempty(j)
                disp('Tecla invalida')
            else
                x = polis(i,:) + paso(j,:);
                if min(x) < 1 || x(1) > m || x(2) > n
                    disp('Te sales del tablero')
                elseif ismember(x, polis, 'rows')
                    disp('Casilla ocupada')
                else
                    polis(i,:) = x; sigue = false;
                end
            end
        end
        if isequal(polis(i,:), ladron)
            fprintf('Atrapado por el policia %d!\n', i)
            termino = true;
        end
        if termino, break, end
    end
    if ~termino
        puntos = zeros(1, 4);
        for j = 1:4
            x = ladron + paso(j,:);
            if min(x) > 0 && x(1) <= m && x(2) <= n
                puntos(j) = min(sum(abs(polis - x), 2));
            end
        end
        [v, j] = max(puntos);
        if v > 0, ladron = ladron + paso(j,:); end
    end
    lista = [lista norm(polis(1,:) - ladron, 1)];
end
figure(2)
bar([sum(lista==1) sum(lista==2) sum(lista==3) sum(lista==4) sum(lista==5) sum(lista>=6)])
xlabel('distancia')
