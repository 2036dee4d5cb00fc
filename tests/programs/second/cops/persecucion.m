function persecucion
% Las posiciones son numeros complejos: fila + columna*i
M = input('M = ');
N = input('N = ');
P = input('P = ');
dist = @(a,b) abs(real(a-b)) + abs(imag(a-b));
dentro = @(z) real(z)>=1 & real(z)<=M & imag(z)>=1 & imag(z)<=N;
paso = [-1, 1, 1i, -1i];
pol = 0; lad = 0;
while any(dist(pol,lad) < 2) || (P == 2 && pol(1) == pol(end))
    pol = ceil(M*rand(1,P)) + 1i*ceil(N*rand(1,P));
    lad = ceil(M*rand) + 1i*ceil(N*rand);
end
registro = dist(pol,lad);
k = 1;
while true
    Z = (1:M)'*ones(1,N) + 1i*ones(M,1)*(1:N);
    A = 53*ones(M,N);
    if ~any(pol == lad)
        for j = k:P
            A(dist(Z,pol(j)) == 1) = 60;
        end
    end
    A(Z == lad) = 100;
    A(Z == pol(1)) = 0;
    if P == 2, A(Z == pol(2)) = 25; end
    figure(1), imagesc(A,[0,100]), colormap(jet), colorbar
    if any(pol == lad)
        fprintf('Fin del juego: lo detuvo el agente %d\n', find(pol == lad));
        break
    end
    destinos = pol(k) + paso;
    validos = dentro(destinos) & destinos ~= pol(1) & destinos ~= pol(P);
    if any(validos)
        j = [];
        while isempty(j) || (j < 5 && ~validos(j))
            letra = input(sprintf('Agente %d, hacia donde? ', k), 's');
            j = find(strcmp(letra, {'n','s','e','o','q'}));
        end
        if j == 5, break, end
        pol(k) = destinos(j);
    end
    if any(pol == lad)
        registro = [registro dist(pol,lad)];
    elseif k < P
        k = k + 1;
    else
        k = 1;
        nota = -ones(1,4);
        for j = 1:4
            z = lad + paso(j);
            if dentro(z) && all(pol ~= z)
                nota(j) = 100*min(dist(pol,z)) + sum(dist(pol,z));
            end
        end
        [m, j] = max(nota);
        if m > 0, lad = lad + paso(j); end
        registro = [registro dist(pol,lad)];
    end
end
registro = min(registro(registro > 0), 6);
figure(2), bar(1:6, histc(registro, 1:6)), grid on
end
