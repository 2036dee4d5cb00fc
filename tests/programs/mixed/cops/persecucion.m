function persecucion(M, N, P)
libre = false(M+2, N+2); libre(2:M+1, 2:N+1) = true;
[F, C] = find(libre);
ok = false;
while ~ok
    o = randperm(M*N);
    L = [F(o(1)) C(o(1))];
    Q = [F(o(2:P+1)) C(o(2:P+1))];
    ok = min(lejos(Q, L)) > 1;
end
D = [-1 0; 1 0; 0 1; 0 -1];
todas = []; estado = 'juega';
figure
while strcmp(estado, 'juega')
    for k = 1:P
        pintar(libre, Q, L, k, D);
        listo = false;
        while ~listo
            t = input(['Mueva al policia ' num2str(k) ' [n s e o q]: '], 's');
            if strcmp(t, 'q')
                estado = 'sale'; listo = true;
            elseif length(t) == 1 && any(t == 'nseo')
                x = Q(k,:) + D(t == 'nseo', :);
                if libre(x(1), x(2)) && min(lejos(Q, x)) > 0
                    Q(k,:) = x; listo = true;
                end
            end
        end
        if isequal(Q(k,:), L)
            estado = 'preso';
            disp(['Ladron capturado por el policia ' num2str(k)])
        end
        if ~strcmp(estado, 'juega'), break; end
    end
    if strcmp(estado, 'juega')
        p = -ones(1,4);
        for j = 1:4
            x = L + D(j,:); d = lejos(Q, x);
            if libre(x(1), x(2)) && min(d) > 0, p(j) = 100*min(d) + sum(d); end
        end
        [m, j] = max(p);
        if m > 0, L = L + D(j,:); end
    end
    if ~strcmp(estado, 'sale'), todas = [todas; lejos(Q, L)]; end
end
pintar(libre, Q, L, 0, D);
figure
bar([sum(todas==1) sum(todas==2) sum(todas==3) sum(todas==4) sum(todas==5) sum(todas>=6)])
title('Distancias')
end

function d = lejos(Q, x)
d = abs(Q(:,1) - x(1)) + abs(Q(:,2) - x(2));
end

function pintar(libre, Q, L, k, D)
T = 53 + zeros(size(libre));
if k > 0
    for j = 1:4, T(Q(k,1)+D(j,1), Q(k,2)+D(j,2)) = 60; end
end
T(L(1), L(2)) = 100;
for j = 1:size(Q,1), T(Q(j,1), Q(j,2)) = 25*(j-1); end
imagesc(T(2:end-1, 2:end-1)); caxis([0 100]); colormap jet; drawnow
end
