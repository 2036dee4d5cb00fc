function proyectoFinal()
    % Proyecto final de Fundamentos de Programacion
    % Alumna: Ximena Hernandez Cruz
    M = input('Dame el numero de renglones: ');
    N = input('Dame el numero de columnas: ');
    P = input('Dame el numero de policias: ');
    [pol, lad] = acomodar(M, N, P);
    conteo = zeros(1, 6);
    guardadoPol = {pol};
    guardadoLad = {lad};
    sigue = true;
    figure(1);
    while sigue
        quien = 0;
        for i = 1:P
            dibujar(M, N, pol, lad, true);
            [pol, sigue] = moverPolicia(M, N, pol, i);
            if ~sigue
                break;
            end
            if distancia(pol(i,:), lad) == 0
                quien = i;
                break;
            end
        end
        if sigue
            if quien == 0
                lad = moverLadron(M, N, pol, lad);
            else
                fprintf('Felicidades, el policia %d agarro al ladron\n', quien);
                sigue = false;
            end
            for i = 1:P
                d = min(distancia(pol(i,:), lad), 6);
                if d ~= 0
                    conteo(d) = conteo(d) + 1;
                end
            end
            guardadoPol{end+1} = pol;
            guardadoLad{end+1} = lad;
        end
    end
    dibujar(M, N, pol, lad, false);
    figure(2);
    bar(conteo);
    title('Que tan cerca estuvieron');
    op = input('Quieres ver la repeticion del juego? (s/n) ', 's');
    if strcmpi(op, 's')
        figure(1);
        for t = 1:numel(guardadoPol)
            dibujar(M, N, guardadoPol{t}, guardadoLad{t}, false);
            input('Da enter para el siguiente turno', 's');
        end
    end
end

function d = distancia(a, b)
    d = abs(a(1) - b(1)) + abs(a(2) - b(2));
end

function [pol, lad] = acomodar(M, N, P)
    while true
        lad = [round(rand*(M-1)) + 1, round(rand*(N-1)) + 1];
        pol = [round(rand(P,1)*(M-1)) + 1, round(rand(P,1)*(N-1)) + 1];
        if distancia(pol(1,:), lad) > 1 && distancia(pol(P,:), lad) > 1
            if P == 1 || distancia(pol(1,:), pol(2,:)) > 0
                return;
            end
        end
    end
end

function [pol, sigue] = moverPolicia(M, N, pol, i)
    sigue = true;
    listo = false;
    while ~listo
        letra = input(sprintf('A donde va el policia %d? (n/s/e/o/q) ', i), 's');
        nuevo = pol(i,:);
        switch lower(letra)
            case 'q'
                sigue = false;
                return;
            case 'n'
                nuevo(1) = nuevo(1) - 1;
            case 's'
                nuevo(1) = nuevo(1) + 1;
            case 'e'
                nuevo(2) = nuevo(2) + 1;
            case 'o'
                nuevo(2) = nuevo(2) - 1;
            otherwise
                disp('Esa opcion no existe');
        end
        if nuevo(1) < 1 || nuevo(2) < 1
            disp('Fuera del tablero');
        elseif nuevo(1) > M || nuevo(2) > M
            disp('Fuera del tablero');
        elseif size(pol,1) == 2 && isequal(nuevo, pol(3-i,:))
            disp('Ya hay un policia ahi');
        else
            pol(i,:) = nuevo;
            listo = true;
        end
    end
end

function lad = moverLadron(M, N, pol, lad)
    opciones = [lad(1)-1 lad(2); lad(1)+1 lad(2); lad(1) lad(2)+1; lad(1) lad(2)-1];
    mayor = 0;
    for j = 1:4
        o = opciones(j,:);
        if o(1) > 0 && o(1) <= M && o(2) > 0 && o(2) <= N
            d = min(distancia(o, pol(1,:)), distancia(o, pol(end,:)));
            if d > mayor
                mayor = d;
                lad = o;
            end
        end
    end
end

function dibujar(M, N, pol, lad, ayuda)
    T = zeros(M, N) + 53;
    for r = 1:M
        for c = 1:N
            if ayuda && (distancia([r c], pol(1,:)) == 1 || distancia([r c], pol(end,:)) == 1)
                T(r,c) = 60;
            end
        end
    end
    T(lad(1), lad(2)) = 100;
    for i = 1:size(pol,1)
        T(pol(i,1), pol(i,2)) = (i-1)*25;
    end
    imagesc(T, [0 100]);
    colormap('jet');
    colorbar;
end
