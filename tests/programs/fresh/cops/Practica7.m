% PRACTICA 7
% Joaquin Sosa  leg. 40871

M = input('filas: ')
N = input('columnas: ')
P = input('policias: ')

X = [1 1 1];
Y = [1 1 1];
% 1 y 2 son los policias, 3 el ladron
while abs(X(1)-X(3))+abs(Y(1)-Y(3))<=1 | abs(X(P)-X(3))+abs(Y(P)-Y(3))<=1 | (P==2 & X(1)==X(2) & Y(1)==Y(2))
X = round(rand(1,3)*(M-1))+1;
Y = round(rand(1,3)*(N-1))+1;
end

tablero = zeros(M,N)+53;
tablero(X(3),Y(3)) = 100;
tablero(X(P),Y(P)) = 25;
tablero(X(1),Y(1)) = 0;
imagesc(tablero,[0 100]); colormap(jet);

jugando = 1;
k = 1;
while jugando == 1
    disp(['policia ' int2str(k)])
    dire = input('direccion? ','s');
    x = X(k); y = Y(k);
    switch dire
        case 'n'
            x = x-1;
        case 's'
            x = x+1;
        case 'e'
            y = y+1;
        case 'o'
            y = y-1;
        case 'q'
            break
        otherwise
            disp('solo n s e o q')
            continue
    end
    if x<1 | x>M | y<1 | y>N
        disp('no podes salir del tablero')
        continue
    end
    if P==2 & x==X(3-k) & y==Y(3-k)
        disp('ocupado')
        continue
    end
    X(k) = x; Y(k) = y;

    if x==X(3) & y==Y(3)
        jugando = 0;
        disp('GANASTE')
    elseif k < P
        k = k+1;
    else
        k = 1;
        opx = X(3)+[0 0 1 -1];
        opy = Y(3)+[1 -1 0 0];
        lejos = min(abs(opx-X(1))+abs(opy-Y(1)), abs(opx-X(P))+abs(opy-Y(P)));
        lejos(opx<1 | opx>M | opy<1 | opy>N) = 0;
        if max(lejos) > 0
            cual = find(lejos==max(lejos));
            cual = cual(randi(length(cual)));
            X(3) = opx(cual);
            Y(3) = opy(cual);
        end
    end

    tablero = zeros(M,N)+53;
    tablero(X(3),Y(3)) = 100;
    tablero(X(P),Y(P)) = 25;
    tablero(X(1),Y(1)) = 0;
    imagesc(tablero,[0 100]); colormap(jet);
end
disp('fin del juego')

% parte 2
% distancias = [];
% figure
