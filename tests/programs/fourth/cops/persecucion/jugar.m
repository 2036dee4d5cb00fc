% Proyecto final: programa principal
clc; clear;
P = 0;
while P ~= 1 && P ~= 2
    P = input('Cuantos policias quieres (1/2)? ');
end
M = input('Cuantas filas? ');
N = input('Cuantas columnas? ');
[pol, lad] = colocar(M, N, P);
figure(1); pintar(M, N, pol, lad);
veces = zeros(1, 6);
estado = 'jugando';
while strcmp(estado, 'jugando')
    k = 1;
    while k <= P && strcmp(estado, 'jugando')
        r = input(sprintf('Hacia donde va el policia %d? ', k), 's');
        if strcmp(r, 'q')
            estado = 'rendido';
        elseif length(r) ~= 1 || ~any(r == 'nseo')
            disp('Usa n, s, e, o, o q para salir');
        else
            nueva = pol(k,:) + [(r=='s') - (r=='n'), (r=='e') - (r=='o')];
            if any(nueva < 1) || any(nueva > [M N])
                disp('Hay un muro');
            elseif ismember(nueva, pol, 'rows')
                disp('Casilla ocupada por tu companero');
            else
                pol(k,:) = nueva;
                pintar(M, N, pol, lad);
                if all(nueva == lad)
                    estado = 'atrapado';
                    disp(['Ladron capturado por el policia ' num2str(k)]);
                end
                k = k + 1;
            end
        end
    end
    if strcmp(estado, 'jugando')
        lad = huir(M, N, pol, lad);
        pintar(M, N, pol, lad);
    end
    if ~strcmp(estado, 'rendido')
        for j = 1:P
            d = norm(pol(j,:) - lad, 1);
            if d >= 6
                veces(6) = veces(6) + 1;
            elseif d > 0
                veces(d) = veces(d) + 1;
            end
        end
    end
end
figure(2); bar(veces);
set(gca, 'XTickLabel', {'1','2','3','4','5','6+'});
