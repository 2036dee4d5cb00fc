function solo_matriz()
% Todo se guarda en la matriz y busco las fichas con find. No hice la repeticion.
M = input('Ingrese M, la cantidad de filas: ');
N = input('Ingrese N, la cantidad de columnas: ');
P = input('Ingrese P, la cantidad de policias: ');
fichas = [0 25];
fichas = fichas(1:P);
cerca = true;
while cerca
    T = 53*ones(M,N);
    lugares = randperm(M*N);
    T(lugares(1:P)) = fichas;
    T(lugares(P+1)) = 100;
    [f,c] = find(T == 100);
    cerca = min(lejos(T,fichas,f,c)) <= 1;
end
ver(T);
veces = zeros(6,1);
seguir = true;
while seguir
    [fl,cl] = find(T == 100);
    for i = 1:P
        [f,c] = find(T == fichas(i));
        if ~(libre(T,f-1,c) || libre(T,f+1,c) || libre(T,f,c-1) || libre(T,f,c+1))
            continue
        end
        a = 0; b = 0;
        while ~libre(T,a,b)
            s = lower(input(sprintf('P%d >> ',i),'s'));
            a = f; b = c;
            if strcmp(s,'n'), a = f-1; end
            if strcmp(s,'s'), a = f+1; end
            if strcmp(s,'e'), b = c+1; end
            if strcmp(s,'o'), b = c-1; end
            if strcmp(s,'q')
                disp('Juego terminado por el usuario');
                figure; bar(veces);
                return
            end
        end
        T(f,c) = 53;
        T(a,b) = fichas(i);
        ver(T);
        if a == fl && b == cl
            fprintf('Ganaste, P%d agarro al ladron\n', i);
            seguir = false;
            break
        end
    end
    if seguir
        % corre a la primera casilla segura; si no hay, a cualquiera libre
        F = fl + [-1 0 1 0]; C = cl + [0 1 0 -1];
        nota = zeros(1,4);
        for k = 1:4
            if libre(T,F(k),C(k))
                nota(k) = min([lejos(T,fichas,F(k),C(k)) 3]);
            end
        end
        [mx,k] = max(nota);
        if mx > 0
            T(fl,cl) = 53;
            fl = F(k); cl = C(k);
            T(fl,cl) = 100;
        end
        ver(T);
    end
    for d = lejos(T,fichas,fl,cl)
        if d ~= 0
            veces(min(6,d)) = veces(min(6,d)) + 1;
        end
    end
end
figure; bar(veces);
end

function si = libre(T,f,c)
si = f >= 1 && c >= 1 && f <= size(T,1) && c <= size(T,2) && T(f,c) > 25;
end

function d = lejos(T,fichas,f,c)
d = zeros(size(fichas));
for i = 1:length(fichas)
    [a,b] = find(T == fichas(i));
    d(i) = abs(a-f) + abs(b-c);
end
end

function ver(T)
junto = conv2(double(T <= 25), [0 1 0; 1 0 1; 0 1 0], 'same') > 0;
T(junto & T == 53) = 60;
imagesc(T,[0 100]); colormap(jet(101)); title('Policia y ladron'); pause(0.1);
end
