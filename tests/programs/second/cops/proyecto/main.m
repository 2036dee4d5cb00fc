clear all; close all; clc;
disp('*** POLICIAS Y LADRON ***');
P = 0;
while P ~= 1 && P ~= 2
    P = input('Con cuantos policias quiere jugar? ');
end
M = input('Filas del tablero (M): ');
N = input('Columnas del tablero (N): ');
[pol, lad] = colocar(M, N, P);
historia = [lad reshape(pol', 1, [])];
figure(1);
dibujar(M, N, pol, lad);
distancias = [];
estado = 'jugando';
while strcmp(estado, 'jugando')
    for i = 1:P
        [pol, salir] = moverPolicia(pol, i, M, N);
        if salir
            estado = 'salio';
            break;
        elseif all(pol(i,:) == lad)
            estado = 'atrapado';
            disp(['Ladron capturado por el policia ' num2str(i)]);
            break;
        end
    end
    if ~strcmp(estado, 'salio')
        if strcmp(estado, 'jugando')
            lad = moverLadron(pol, lad, M, N);
        end
        for i = 1:P
            distancias(end+1) = sum(abs(pol(i,:) - lad));
        end
        historia(end+1,:) = [lad reshape(pol', 1, [])];
        dibujar(M, N, pol, lad);
    end
end
frec = zeros(1, 6);
for d = distancias
    if d >= 6
        frec(6) = frec(6) + 1;
    elseif d > 0
        frec(d) = frec(d) + 1;
    end
end
figure(2);
bar(frec);
title('Histograma de distancias');
r = input('Desea ver la repeticion? (s/n): ', 's');
if strcmp(r, 's')
    figure(1);
    for t = 1:size(historia, 1)
        dibujar(M, N, reshape(historia(t,3:end), 2, [])', historia(t,1:2));
        disp('Presione Enter');
        pause;
    end
end
