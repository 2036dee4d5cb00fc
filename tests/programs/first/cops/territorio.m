function territorio
% Policias y ladron. Se escriben las dos jugadas juntas, por ejemplo "n e".
% Primero se mueve el policia 1 y luego el 2.
global FIL COL
np = input('Cantidad de policías: ');
COL = input('Ancho (columnas): ');
FIL = input('Alto (filas): ');
D = [-1 0; 1 0; 0 1; 0 -1];
malo = 1;
while malo
    L = [randi([1 FIL]) randi([1 COL])];
    Q = [randi([1 FIL], np, 1) randi([1 COL], np, 1)];
    malo = min(sum(abs(Q - repmat(L, np, 1)), 2)) < 2 || (np == 2 && isequal(Q(1,:), Q(2,:)));
end
video = {mapa(Q, L)};
lista = sum(abs(Q - L), 2);
heroe = 0;
while heroe == 0
    orden = input('Jugadas (una letra n/s/e/o por policía, q para acabar): ', 's');
    orden = strrep(strrep(orden, ' ', ''), ',', '');
    if any(orden == 'q') && length(orden) <= np, break; end
    if length(orden) ~= np || ~all(ismember(orden, 'nseo'))
        disp('Entrada errónea'); continue
    end
    Q2 = Q; error_ = '';
    for i = 1:np
        x = Q2(i,:) + D('nseo' == orden(i), :);
        otros = Q2((1:np) ~= i, :);
        atascado = true;
        for k = 1:4
            y = Q2(i,:) + D(k,:);
            if adentro(y) && ~ismember(y, otros, 'rows'), atascado = false; end
        end
        if atascado, continue; end
        if ~adentro(x)
            error_ = 'Se sale de la ciudad'; break
        elseif ismember(x, otros, 'rows')
            error_ = 'Casilla ocupada por el compañero'; break
        end
        Q2(i,:) = x;
        if isequal(x, L), heroe = i; break; end
    end
    if ~isempty(error_), disp(error_); continue; end
    Q = Q2;
    lista = [lista; sum(abs(Q - L), 2)];
    if heroe == 0
        % va a donde tenga mas casillas a las que llega antes que los policias
        [cc, ff] = meshgrid(1:COL, 1:FIL);
        dp = inf(FIL, COL);
        for i = 1:np
            dp = min(dp, abs(ff - Q(i,1)) + abs(cc - Q(i,2)));
        end
        record = -1; L0 = L;
        for k = 1:4
            y = L0 + D(k,:);
            if adentro(y) && dp(y(1), y(2)) > 0
                zona = nnz(abs(ff - y(1)) + abs(cc - y(2)) < dp) + 10000*(dp(y(1), y(2)) > 1);
                if zona > record, record = zona; L = y; end
            end
        end
    end
    video{end+1} = mapa(Q, L);
end
if heroe > 0
    fprintf('ATRAPADO. La captura fue del policía número %d\n', heroe);
end
barras = zeros(1, 6);
for k = 1:5
    barras(k) = sum(lista == k);
end
barras(6) = sum(lista >= 6);
figure(2); bar(barras); title('Pasos hasta el ladrón');
if strcmp(input('¿Mostrar la repetición? (s/n) ', 's'), 's')
    for k = 1:length(video)
        figure(1); imagesc(video{k}, [0 100]);
        input('', 's');
    end
end
end

function r = adentro(x)
global FIL COL
r = x(1) > 0 && x(2) > 0 && x(1) <= FIL && x(2) <= COL;
end

function A = mapa(Q, L)
global FIL COL
A = 53 + zeros(FIL, COL);
for i = 1:size(Q, 1)
    for v = [0 0 1 -1; 1 -1 0 0]
        y = Q(i,:) + v';
        if adentro(y), A(y(1), y(2)) = 60; end
    end
end
A(L(1), L(2)) = 100;
A(Q(end,1), Q(end,2)) = 25;
A(Q(1,1), Q(1,2)) = 0;
figure(1); imagesc(A, [0 100]); colormap jet;
end
