function PoliciaLadron_Ximena
% Policia - Ladron
% Ximena Quispe, seccion B
% El ladron busca la zona donde mas tardan en alcanzarlo
clc
M = pedirNumero('Numero de filas (M): ', 1, Inf);
N = pedirNumero('Numero de columnas (N): ', 1, Inf);
P = pedirNumero('Numero de policias (1 o 2): ', 1, 2);

sirve = false;
while ~sirve
    polis = [randi(M,P,1) randi(N,P,1)];
    ladron = [randi(M) randi(N)];
    sirve = all(pasos(polis,ladron) >= 2) && size(unique(polis,'rows'),1) == P;
end

pelicula = {};
distancias = [];
heroe = 0;
salir = false;
figure(1)
pelicula{1} = armar(M,N,polis,ladron,1:P);
pintar(pelicula{1})

while heroe == 0 && ~salir
    for k = 1:P
        otro = polis((1:P) ~= k,:);
        if isempty(vecinas(polis(k,:),M,N,otro))
            fprintf('El policia %d esta encerrado y no se mueve\n',k);
            continue
        end
        pintar(armar(M,N,polis,ladron,k))
        while true
            t = input(sprintf('Policia %d, hacia donde? (n/s/e/o, q para salir): ',k),'s');
            switch t
                case 'n', d = [-1 0];
                case 's', d = [1 0];
                case 'e', d = [0 1];
                case 'o', d = [0 -1];
                case 'q', salir = true; break
                otherwise
                    disp('Esa letra no vale');
                    continue
            end
            nueva = polis(k,:) + d;
            if any(nueva < 1) || any(nueva > [M N])
                disp('Te sales del tablero');
            elseif any(pasos(otro,nueva) == 0)
                disp('Ahi esta tu companero');
            else
                polis(k,:) = nueva;
                break
            end
        end
        if salir
            break
        end
        if isequal(polis(k,:),ladron)
            heroe = k;
            break
        end
    end
    if ~salir
        if heroe == 0
            pintar(armar(M,N,polis,ladron,[]))
            ladron = huir(ladron,polis,M,N);
        end
        distancias = [distancias; pasos(polis,ladron)];
        pelicula{end+1} = armar(M,N,polis,ladron,[]);
        pintar(pelicula{end})
    end
end

if heroe > 0
    fprintf('El policia %d atrapo al ladron!\n',heroe);
else
    disp('Juego terminado por el usuario');
end

veces = zeros(1,6);
for i = 1:5
    veces(i) = sum(distancias == i);
end
veces(6) = sum(distancias >= 6);
figure(2)
bar(veces)
xlabel('Pasos (6 = 6 o mas)'), ylabel('Veces')

if strcmp(input('Desea ver la repeticion? (s/n): ','s'),'s')
    figure(1)
    for i = 1:length(pelicula)
        pintar(pelicula{i})
        if i < length(pelicula)
            input('Enter para el siguiente turno','s');
        end
    end
end
end

function x = pedirNumero(texto,menor,mayor)
x = str2double(input(texto,'s'));
while ~(x >= menor && x <= mayor && x == fix(x))
    x = str2double(input(texto,'s'));
end
end

function d = pasos(lista,punto)
d = abs(lista(:,1)-punto(1)) + abs(lista(:,2)-punto(2));
end

function v = vecinas(p,M,N,ocupadas)
v = [p(1)-1 p(2); p(1)+1 p(2); p(1) p(2)+1; p(1) p(2)-1];
v = v(v(:,1)>=1 & v(:,1)<=M & v(:,2)>=1 & v(:,2)<=N,:);
for i = 1:size(ocupadas,1)
    v = v(pasos(v,ocupadas(i,:)) > 0,:);
end
end

function T = armar(M,N,polis,ladron,quienes)
T = 53*ones(M,N);
for k = quienes
    v = vecinas(polis(k,:),M,N,[]);
    T(sub2ind([M N],v(:,1),v(:,2))) = 60;
end
T(ladron(1),ladron(2)) = 100;
for k = 1:size(polis,1)
    T(polis(k,1),polis(k,2)) = 25*(k-1);
end
end

function pintar(T)
imagesc(T,[0 100])
colormap(jet)
drawnow
end

function mejor = huir(ladron,polis,M,N)
% para cada opcion miro a que casillas llego antes que los policias
% y cuanto tardarian ellos en llegar a la mas lejana
mejor = ladron;
record = -Inf;
[C,F] = meshgrid(1:N,1:M);
DP = Inf(M,N);
for k = 1:size(polis,1)
    DP = min(DP, abs(F-polis(k,1)) + abs(C-polis(k,2)));
end
op = vecinas(ladron,M,N,polis);
for i = 1:size(op,1)
    DL = abs(F-op(i,1)) + abs(C-op(i,2));
    mias = DL < DP;
    nota = 1000*max(DP(mias)) + 20*DP(op(i,1),op(i,2)) + sum(mias(:))/(M*N);
    if DP(op(i,1),op(i,2)) == 1
        nota = nota - 1e6;
    end
    if nota > record
        record = nota;
        mejor = op(i,:);
    end
end
end
