% Archivo principal. Ejecutar este.
clc; clear; close all;
N = input('Columnas del tablero (N): ');
M = input('Filas del tablero (M): ');
P = 0;
while P ~= 1 && P ~= 2
    P = input('Cuantos policias? ');
end
[pol, lad] = ubicar(M, N, P);
histPol = {pol}; histLad = {lad};
dibujar(M, N, pol, lad);
distancias = sum(abs(pol - lad), 2)';   % cuento tambien la posicion inicial
estado = 'jugando';
while strcmp(estado, 'jugando')
    for i = 1:P
        [pol, rendido] = moverPolicia(i, pol, M, N);
        if rendido
            estado = 'rendido';
            break;
        end
        dibujar(M, N, pol, lad);
        if all(pol(i,:) == lad)
            estado = 'atrapado';
            disp(['Fin del juego: lo atrapo el policia ', num2str(i)]);
            break;
        end
    end
    if strcmp(estado, 'jugando')
        lad = moverLadron(lad, pol, M, N);
        dibujar(M, N, pol, lad);
    end
    if ~strcmp(estado, 'rendido')
        distancias = [distancias, sum(abs(pol - lad), 2)'];
        histPol{end+1} = pol; histLad{end+1} = lad;
    end
end
distancias = distancias(distancias ~= 0);
distancias(distancias > 6) = 6;
figure(2);
hist(distancias, 1:6);
op = input('Ver repeticion? 1 = si, 0 = no: ');
if op == 1
    for t = 1:length(histPol)
        dibujar(M, N, histPol{t}, histLad{t});
        disp('Presione Enter');
        pause;
    end
end
