function PoliYLadron_v3()
%POLIYLADRON_V3 Proyecto de Programacion I
%   Autora: Maria Fernanda Rojas
%   Entradas: M, N y P por teclado

    global M N P
    M = input('Digite la cantidad de filas M: ');
    N = input('Digite la cantidad de columnas N: ');
    P = input('Digite la cantidad de policias P: ');

    [posPolicias, posLadron] = ubicarFichas();
    registro = {posPolicias, posLadron};
    todasLasDistancias = [];
    ganador = 0;
    terminado = false;
    figure(1);
    mostrarTablero(posPolicias, posLadron, 1);

    while terminado == false
        for numero = 1:P
            [posPolicias, terminado] = moverPolicia(posPolicias, numero);
            if terminado == true
                break;
            end
            if all(posPolicias(numero,:) == posLadron)
                ganador = numero;
                terminado = true;
                mostrarTablero(posPolicias, posLadron, 0);
                break;
            end
            mostrarTablero(posPolicias, posLadron, numero+1);
        end
        if terminado == false
            posLadron = moverLadron(posPolicias, posLadron);
            mostrarTablero(posPolicias, posLadron, 1);
        end
        if terminado == false || ganador > 0
            registro(end+1,:) = {posPolicias, posLadron};
            for numero = 1:P
                todasLasDistancias(end+1) = sum(abs(posPolicias(numero,:) - posLadron));
            end
        end
    end

    if ganador > 0
        fprintf('\nEl ladron fue capturado por el policia numero %d.\n', ganador);
    end

    todasLasDistancias(todasLasDistancias > 6) = 6;
    frecuencias = zeros(1,6);
    for d = 1:6
        frecuencias(d) = length(find(todasLasDistancias == d));
    end
    figure(2);
    bar(1:6, frecuencias);
    title('Frecuencia de las distancias');
    grid on;

    respuesta = input('Desea ver el replay de la partida? (s/n): ', 's');
    if strcmpi(respuesta, 's')
        figure(1);
        for turno = 1:size(registro,1)
            mostrarTablero(registro{turno,1}, registro{turno,2}, 0);
            pause(0.5);
        end
    end
end

% ------------------------------------------------------------
function [policias, ladron] = ubicarFichas()
    global M N P
    while true
        [f, c] = ind2sub([M N], randperm(M*N, P+1));
        ladron = [f(end) c(end)];
        policias = [f(1:P)' c(1:P)'];
        if min(abs(f(1:P)-f(end)) + abs(c(1:P)-c(end))) >= 2
            return;
        end
    end
end

% ------------------------------------------------------------
function [policias, salir] = moverPolicia(policias, numero)
    global M N
    salir = false;
    while true
        fprintf('Policia %d. ', numero);
        letra = input('Digite n (norte), s (sur), e (este), o (oeste) o q (salir): ', 's');
        destino = policias(numero,:);
        if isequal(letra, 'q')
            salir = true;
            return;
        elseif isequal(letra, 'n')
            destino(1) = destino(1) - 1;
        elseif isequal(letra, 's')
            destino(1) = destino(1) + 1;
        elseif isequal(letra, 'e')
            destino(2) = destino(2) + 1;
        elseif isequal(letra, 'o')
            destino(2) = destino(2) - 1;
        end
        if ismember(destino, policias, 'rows')
            disp('Error: opcion incorrecta o casilla ocupada.');
        elseif destino(1) >= 1 && destino(1) < M && destino(2) >= 1 && destino(2) <= N
            policias(numero,:) = destino;
            return;
        else
            disp('Error: fuera de los limites.');
        end
    end
end

% ------------------------------------------------------------
function elegido = moverLadron(policias, ladron)
    global M N P
    direcciones = [-1 0; 1 0; 0 1; 0 -1];
    elegido = ladron;
    mejorPuntaje = 0;
    for i = 1:4
        candidato = ladron + direcciones(i,:);
        if all(candidato >= 1) && all(candidato <= [M N])
            d = sum(abs(policias - repmat(candidato, P, 1)), 2);
            puntaje = 100*min(d) + sum(d);
            if min(d) > 0 && puntaje > mejorPuntaje
                mejorPuntaje = puntaje;
                elegido = candidato;
            end
        end
    end
end

% ------------------------------------------------------------
function mostrarTablero(policias, ladron, turnoDe)
    global M N P
    matriz = ones(M,N) * 53;
    if turnoDe >= 1 && turnoDe <= P
        for i = 1:M
            for j = 1:N
                if sum(abs([i j] - policias(turnoDe,:))) == 1
                    matriz(i,j) = 60;
                end
            end
        end
    end
    matriz(ladron(1), ladron(2)) = 100;
    colores = [0 25];
    for k = 1:P
        matriz(policias(k,1), policias(k,2)) = colores(k);
    end
    imagesc(matriz);
    colormap(jet);
    caxis([0 100]);
end
