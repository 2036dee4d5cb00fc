function atrapalo(M, N, P)
% atrapalo(filas, columnas, policias). La ultima fila de X es el ladron
X = zeros(P+1, 2);
while min(pasos(X)) < 2 || (P == 2 && isequal(X(1,:), X(2,:)))
    X = [floor(rand(P+1,1)*M)+1, floor(rand(P+1,1)*N)+1];
end
letras = {'n','s','e','o'}; V = [-1 0; 1 0; 0 1; 0 -1];
historia = X; todas = []; acabo = false;
figure(1); mapa(X, M, N);
while ~acabo
    for i = 1:P
        valido = false;
        while ~valido
            fprintf('Turno del policia %d\n', i);
            tecla = input('Norte(n) Sur(s) Este(e) Oeste(o) Salir(q): ', 's');
            if strcmp(tecla, 'q'), acabo = true; break; end
            [esta, j] = ismember(tecla, letras);
            if ~esta, disp('No entiendo'); continue; end
            y = X(i,:) + V(j,:);
            valido = libre(y, X, M, N);
            if ~valido, disp('No se puede'); end
        end
        if acabo, break; end
        X(i,:) = y;
        mapa(X, M, N);
        if isequal(y, X(end,:))
            fprintf('Fin del juego: gana el policia %d\n', i);
            acabo = true; break
        end
    end
    if ~acabo
        nota = -ones(1, 4);
        for j = 1:4
            y = X(end,:) + V(j,:);
            if libre(y, X, M, N), nota(j) = 1 / sum(1 ./ pasos([X(1:P,:); y]).^4); end
        end
        [z, j] = max(nota);
        if z > 0, X(end,:) = X(end,:) + V(j,:); end
        mapa(X, M, N);
    end
    if ~strcmp(tecla, 'q')
        todas = [todas; pasos(X)];
        historia = cat(3, historia, X);
    end
end
todas(todas > 6) = 6;
barras = zeros(1, 6);
for b = 1:6, barras(b) = nnz(todas == b); end
figure(2); bar(barras); xlabel('Pasos'); ylabel('Frecuencia');
if input('Repeticion? (1 = si, 0 = no): ') == 1
    figure(1);
    for t = 1:size(historia, 3)
        mapa(historia(:,:,t), M, N);
        input('Pulse Enter', 's');
    end
end
end
