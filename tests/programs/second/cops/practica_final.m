%% Datos
clear; clc;
n_filas = input('Ingrese M (filas): ');
n_cols = input('Ingrese N (columnas): ');
n_pol = input('Ingrese P (policias): ');
% las filas 1..n_pol de X son los policias y la ultima es el ladron
L = n_pol + 1;
malo = 1;
while malo
    X = [randi(n_filas,L,1), randi(n_cols,L,1)];
    malo = norm(X(1,:)-X(L,:),1) <= 1 || norm(X(n_pol,:)-X(L,:),1) <= 1;
    if n_pol == 2 && norm(X(1,:)-X(2,:),1) == 0
        malo = 1;
    end
end
mov = [-1 0; 1 0; 0 1; 0 -1];
guardado = {};
tabla = [];
captura = 0;
tecla = '';
%% Juego
while ~strcmp(tecla,'q')
    for i = 1:n_filas
        for j = 1:n_cols
            if isequal([i j],X(1,:))
                mapa(i,j) = 0;
            elseif n_pol == 2 && isequal([i j],X(2,:))
                mapa(i,j) = 25;
            elseif isequal([i j],X(L,:))
                mapa(i,j) = 100;
            elseif captura == 0 && (norm([i j]-X(1,:),1) == 1 || norm([i j]-X(n_pol,:),1) == 1)
                mapa(i,j) = 60;
            else
                mapa(i,j) = 53;
            end
        end
    end
    guardado{end+1} = mapa;
    figure(1); imagesc(mapa); colormap(jet); caxis([0 100]);
    title(sprintf('Jugada %d', numel(guardado)-1));
    if captura > 0
        fprintf('P%d ha cogido al ladron\n', captura);
        break
    end
    for p = 1:n_pol
        sirve = zeros(1,4);
        for k = 1:4
            y = X(p,:) + mov(k,:);
            sirve(k) = min(y) > 0 && y(1) <= n_filas && y(2) <= n_cols && ~isequal(y,X(L-p,:));
        end
        while any(sirve)
            tecla = input(['P' num2str(p) ' >> '],'s');
            k = find(strcmp({'n','s','e','o'},tecla));
            if strcmp(tecla,'q')
                break
            elseif ~isempty(k) && sirve(k)
                X(p,:) = X(p,:) + mov(k,:);
                break
            end
            disp('No se puede, repita')
        end
        if isequal(X(p,:),X(L,:)), captura = p; end
        if captura > 0 || strcmp(tecla,'q'), break, end
    end
    if strcmp(tecla,'q'), break, end
    if captura == 0
        cand = [];
        for k = 1:4
            y = X(L,:) + mov(k,:);
            a = norm(y-X(1,:),1); b = norm(y-X(n_pol,:),1);
            if min(y) > 0 && y(1) <= n_filas && y(2) <= n_cols && a > 0 && b > 0
                cand = [cand; min(a,b), -norm(y-[n_filas+1 n_cols+1]/2), y];
            end
        end
        if ~isempty(cand)
            cand = sortrows(cand);
            X(L,:) = cand(end,3:4);
        end
    end
    for p = 1:n_pol
        tabla(end+1) = norm(X(p,:)-X(L,:),1);
    end
end
%% Histograma
tabla(tabla == 0) = [];
tabla(tabla > 6) = 6;
figure(2);
if isempty(tabla)
    bar(zeros(1,6));
else
    hist(tabla,1:6);
end
%% Repeticion
if strcmpi(input('Ver de nuevo la partida (s/n)? ','s'),'s')
    for t = 1:length(guardado)
        figure(3); imagesc(guardado{t}); colormap(jet); caxis([0 100]);
        pause
    end
end
