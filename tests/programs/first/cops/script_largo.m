% POLICIA - LADRON
clear all; close all; clc
M = input('Numero de filas: ');
N = input('Numero de columnas: ');
P = input('Numero de policias (1 o 2): ');
df = [-1 1 0 0]; dc = [0 0 1 -1];
letras = 'nseo';
color = [0 25];
% posiciones iniciales
listo = 0;
while listo == 0
    pf = randi(M,1,P); pc = randi(N,1,P);
    lf = randi(M); lc = randi(N);
    listo = 1;
    if min(abs(pf-lf)+abs(pc-lc)) < 2
        listo = 0;
    end
    if P == 2 && pf(1) == pf(2) && pc(1) == pc(2)
        listo = 0;
    end
end
conteo = zeros(1,6);
fin = 0; quien = 0; t = 0;
while 1
    A = 53*ones(M,N);
    for i = 1:P
        for k = 1:4
            f = pf(i)+df(k); c = pc(i)+dc(k);
            if quien == 0 && f>=1 && f<=M && c>=1 && c<=N
                A(f,c) = 60;
            end
        end
    end
    A(lf,lc) = 100;
    for i = 1:P
        A(pf(i),pc(i)) = color(i);
    end
    figure(1); imagesc(A,[0 100]); colormap(jet)
    t = t+1; pelicula(:,:,t) = A;
    if quien > 0
        break
    end
    for i = 1:P
        libres = 0;
        for k = 1:4
            f = pf(i)+df(k); c = pc(i)+dc(k);
            libres = libres + (f>=1 && f<=M && c>=1 && c<=N && ~any(pf==f & pc==c));
        end
        while libres > 0
            r = input(['Policia ' num2str(i) ' (n,s,e,o,q): '],'s');
            if strcmp(r,'q')
                fin = 1;
                break
            end
            if length(r) ~= 1 || ~any(letras == r)
                disp('Letra incorrecta')
                continue
            end
            k = find(letras == r);
            f = pf(i)+df(k); c = pc(i)+dc(k);
            if f<1 || f>M || c<1 || c>N
                disp('Te sales del tablero')
            elseif any(pf==f & pc==c)
                disp('Ahi esta el otro policia')
            else
                pf(i) = f; pc(i) = c;
                break
            end
        end
        if fin == 1, break, end
        if pf(i) == lf && pc(i) == lc
            quien = i;
            break
        end
    end
    if fin == 1, break, end
    if quien == 0
        % el ladron se aleja del policia mas cercano
        mejor = 0; nf = lf; nc = lc;
        for k = 1:4
            f = lf+df(k); c = lc+dc(k);
            d = min(abs(pf-f)+abs(pc-c));
            if f>=1 && f<=M && c>=1 && c<=N && d > mejor
                mejor = d; nf = f; nc = c;
            end
        end
        lf = nf; lc = nc;
    end
    for i = 1:P
        d = abs(pf(i)-lf)+abs(pc(i)-lc);
        if d > 6, d = 6; end
        if d > 0, conteo(d) = conteo(d)+1; end
    end
end
if quien > 0
    fprintf('El policia %d atrapo al ladron\n', quien);
end
figure(2); bar(conteo); xlabel('Distancia'); ylabel('Veces')
r = input('Desea ver la repeticion? (s/n): ','s');
if strcmp(r,'s')
    figure(3)
    for k = 1:t
        imagesc(pelicula(:,:,k),[0 100]); colormap(jet)
        input('Enter para continuar','s');
    end
end
