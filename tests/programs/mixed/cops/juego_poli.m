function juego_poli
M = input('Ingrese filas: '); N = input('Ingrese columnas: '); P = input('Ingrese numero de policias: ');
while 1
    [f, c] = ind2sub([M N], randperm(M*N, P+1));
    S = [f' c'];
    if min(pasos(S(1:P,:), S(end,:))) >= 2, break; end
end
U = [-1 0; 1 0; 0 1; 0 -1]; cuenta = zeros(1,6); fin = 0;
while fin == 0
    for p = 1:P
        A = zeros(M,N) + 53;
        for i = 1:P, A(S(i,1),S(i,2)) = 25*i - 25; end
        A(S(end,1),S(end,2)) = 100;
        for i = 1:4
            w = S(p,:) + U(i,:);
            if min(w) > 0 && w(1) <= M && w(2) <= N, A(w(1),w(2)) = 60; end
        end
        figure(1), imagesc(A, [0 100]), colormap(jet)
        hecho = 0;
        while ~hecho
            s = input(sprintf('Movimiento del policia %d (n,s,e,o,q): ', p), 's');
            [es, i] = ismember(s, {'n','s','e','o','q'});
            if ~isempty(s) && es && i == 5
                fin = 2; hecho = 1;
            elseif ~isempty(s) && es
                w = S(p,:) + U(i,:);
                if min(w) > 0 && w(1) <= M && w(2) <= N && min(pasos(S(1:P,:), w)) > 0
                    S(p,:) = w; hecho = 1;
                end
            end
        end
        if isequal(S(p,:), S(end,:)), fin = 1; disp('Atrapaste al ladron!'); end
        if fin, break; end
    end
    if fin == 0
        o = S(end,:); m = 0;
        for i = 1:4
            w = o + U(i,:);
            if min(w) > 0 && w(1) <= M && w(2) <= N && min(pasos(S(1:P,:), w)) > m
                m = min(pasos(S(1:P,:), w)); S(end,:) = w;
            end
        end
    end
    if fin < 2
        for d = pasos(S(1:P,:), S(end,:))'
            if d > 0, cuenta(min(d,6)) = cuenta(min(d,6)) + 1; end
        end
    end
end
figure(2), bar(cuenta)
end

function d = pasos(A, b)
d = abs(A(:,1)-b(1)) + abs(A(:,2)-b(2));
end
