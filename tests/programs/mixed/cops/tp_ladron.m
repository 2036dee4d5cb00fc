M = input('Cantidad de filas: '); N = input('Cantidad de columnas: '); P = input('Cantidad de policias: ');
mal = 1;
while mal
    f = randi(M,1,P); c = randi(N,1,P); lf = randi(M); lc = randi(N);
    mal = any(abs(f-lf) + abs(c-lc) < 2) || (P == 2 && f(1) == f(2) && c(1) == c(2));
end
df = [-1 1 0 0]; dc = [0 0 1 -1]; H = zeros(1,6); sigue = 1; sale = 0;
while sigue
    for i = 1:P
        T = ones(M,N)*53;
        for j = 1:4
            a = f(i)+df(j); b = c(i)+dc(j);
            if a>=1 && a<=M && b>=1 && b<=N, T(a,b) = 60; end
        end
        T(lf,lc) = 100;
        for j = 1:P, T(f(j),c(j)) = (j-1)*25; end
        figure(1); imagesc(T,[0 100]); colormap(jet)
        while 1
            m = input(['Policia ' num2str(i) ', direccion (n,s,e,o,q): '], 's');
            if strcmp(m,'q'), sale = 1; break; end
            j = find(strcmp(m,{'n','s','e','o'}));
            if isempty(j), disp('Letra incorrecta'); continue; end
            a = f(i)+df(j); b = c(i)+dc(j);
            if a<1 || a>M || b<1 || b>N || any(f==a & c==b), disp('Movimiento invalido'); continue; end
            f(i) = a; c(i) = b; break
        end
        if sale, sigue = 0; break; end
        if f(i)==lf && c(i)==lc
            fprintf('Lo atrapo el policia %d\n', i); sigue = 0; break
        end
    end
    if sigue
        for j = randperm(4)
            a = lf+df(j); b = lc+dc(j);
            if a>=1 && a<=M && b>=1 && b<=N && ~any(f==a & c==b), lf = a; lc = b; break; end
        end
    end
    if ~sale
        for i = 1:P
            d = min(abs(f(i)-lf) + abs(c(i)-lc), 6);
            if d > 0, H(d) = H(d) + 1; end
        end
    end
end
figure(2); bar(H)
