M = input('Numero de filas: '); N = input('Numero de columnas: '); P = input('Numero de policias: ');
repetir = true;
while repetir
    y = randi(M, P, 1); x = randi(N, P, 1); ly = randi(M); lx = randi(N);
    repetir = min(abs(y-ly) + abs(x-lx)) < 2 || size(unique([y x], 'rows'), 1) < P;
end
reg = []; peli = []; acabo = 0; turno = 0;
while ~acabo
    turno = turno + 1;
    for k = 1:P
        I = 53*ones(M,N);
        I(max(y(k)-1,1):min(y(k)+1,M), x(k)) = 60;
        I(y(k), max(x(k)-1,1):min(x(k)+1,N)) = 60;
        I(ly,lx) = 100;
        for j = 1:P, I(y(j),x(j)) = 25*(j-1); end
        figure(1); imagesc(I, [0 100]); colormap(jet); drawnow
        if k == 1, peli = cat(3, peli, I); end
        while true
            u = input(sprintf('Policia %d, n/s/e/o o q: ', k), 's');
            ny = y(k) + strcmp(u,'s') - strcmp(u,'n');
            nx = x(k) + strcmp(u,'e') - strcmp(u,'o');
            choca = P == 2 && ny == y(3-k) && nx == x(3-k);
            if ny >= 1 && ny <= M && nx >= 1 && nx <= N && ~choca, break; end
            disp('Casilla no permitida')
        end
        if strcmp(u,'q'), acabo = 2; break; end
        y(k) = ny; x(k) = nx;
        if ny == ly && nx == lx
            fprintf('Gano el policia %d, atrapo al ladron\n', k); acabo = 1; break
        end
    end
    if ~acabo
        cy = ly + [0 0 -1 1]; cx = lx + [-1 1 0 0]; v = zeros(1,4);
        for j = 1:4
            v(j) = min(abs(y-cy(j)) + abs(x-cx(j))) * (cy(j)>=1 && cy(j)<=M && cx(j)>=1 && cx(j)<=N);
        end
        [vm, j] = max(v);
        if vm > 0, ly = cy(j); lx = cx(j); end
    end
    if acabo < 2, reg = [reg; abs(y-ly) + abs(x-lx)]; end
end
for j = 1:6, barras(j) = sum(reg == j); end
figure(2); bar(barras)
if strcmp(input('Desea ver la repeticion (s/n)? ', 's'), 's')
    for t = 1:size(peli,3)
        figure(1); imagesc(peli(:,:,t), [0 100]); drawnow
        input('Presione Enter', 's');
    end
end
