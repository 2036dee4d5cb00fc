% Juego policia - ladron
clear all; close all;
M = input('Cantidad de filas: ');
N = input('Cantidad de columnas: ');
P = input('Cantidad de policias (1 o 2): ');
pos = ones(P+1, 2);   % la ultima fila es el ladron
while size(unique(pos, 'rows'), 1) < P+1 || any(sum(abs(pos(1:P,:) - pos(end,:)), 2) < 2)
    pos = [ceil(M*rand(P+1,1)) ceil(N*rand(P+1,1))];
end
valores = [25*(0:P-1) 100];
cuentas = zeros(1, 6);
estado = 0;
while estado == 0
    for k = 1:P
        Z = 53*ones(M, N);
        for i = 1:M
            for j = 1:N
                if abs(i - pos(k,1)) + abs(j - pos(k,2)) == 1, Z(i,j) = 60; end
            end
        end
        for i = 1:P+1, Z(pos(i,1), pos(i,2)) = valores(i); end
        figure(1); imagesc(Z); caxis([0 100]); colormap(jet); title('Policia-Ladron');
        while true
            s = input(sprintf('Policia %d, ingrese n, s, e, o (q para terminar): ', k), 's');
            if strcmp(s, 'q'), estado = 2; break; end
            w = pos(k,:) + [strcmp(s,'s') - strcmp(s,'n'), strcmp(s,'e') - strcmp(s,'o')];
            if all(w >= 1 & w <= [M N]) && ~ismember(w, pos(1:P,:), 'rows')
                pos(k,:) = w;
                break
            end
            fprintf('Intente de nuevo\n');
        end
        if estado == 2, break; end
        if sum(abs(pos(k,:) - pos(end,:))) <= 1
            fprintf('El ladron fue capturado por el policia %d\n', k);
            estado = 1;
            break
        end
    end
    if estado == 0
        mayor = -1;
        for a = -1:1
            for b = -1:1
                w = pos(end,:) + [a b];
                d = min(sum(abs(pos(1:P,:) - w), 2));
                if all(w >= 1 & w <= [M N]) && d > mayor
                    mayor = d; huida = w;
                end
            end
        end
        pos(end,:) = huida;
    end
    if estado ~= 2
        for k = 1:P
            d = sum(abs(pos(k,:) - pos(end,:)));
            if d > 6, d = 6; end
            if d > 0, cuentas(d) = cuentas(d) + 1; end
        end
    end
end
figure(2); bar(cuentas); grid on;
