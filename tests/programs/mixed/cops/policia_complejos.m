clear; close all
M = input('Filas M: '); N = input('Columnas N: '); P = input('Policias P: ');
dist = @(a,b) abs(real(a-b)) + abs(imag(a-b));
dentro = @(a) real(a)>=1 & real(a)<=M & imag(a)>=1 & imag(a)<=N;
celda = @(a) real(a) + (imag(a)-1)*M;
paso = [-1 1 1i -1i];
while true
    z = randi(M,1,P+1) + 1i*randi(N,1,P+1);
    pol = z(1:P); lad = z(end);
    if all(dist(pol,lad) >= 2) && (P == 1 || pol(1) ~= pol(2)), break; end
end
col = [0 25]; h = zeros(1,6); fotos = {}; fin = 0; k = 1;
figure(1)
while true
    A = 53*ones(M,N);
    if ~fin
        v = pol(k) + paso;
        A(celda(v(dentro(v)))) = 60;
    end
    A(celda(lad)) = 100;
    A(celda(pol)) = col(1:P);
    imagesc(A, [0 100]); colormap(jet); drawnow
    if k == 1 || fin, fotos{end+1} = A; end
    if fin, break; end
    while true
        r = input(sprintf('Policia %d (n/s/e/o, q sale): ', k), 's');
        if strcmp(r,'q'), break; end
        d = find(strcmp(r, {'n','s','e','o'}));
        if ~isempty(d) && dentro(pol(k)+paso(d)) && ~any(pol == pol(k)+paso(d)), break; end
        disp('No se puede, repita')
    end
    if strcmp(r,'q'), break; end
    pol(k) = pol(k) + paso(d);
    if pol(k) == lad
        fprintf('El policia %d atrapo al ladron\n', k);
        fin = 1;
    elseif k == P
        mejor = -1; nuevo = lad;
        for c = lad + paso
            if dentro(c) && ~any(pol == c)
                nota = 10*min(dist(pol,c)) + sum(dentro(c+paso));
                if nota > mejor, mejor = nota; nuevo = c; end
            end
        end
        lad = nuevo;
    end
    if fin || k == P
        for d = min(dist(pol,lad), 6)
            if d > 0, h(d) = h(d) + 1; end
        end
    end
    k = mod(k,P) + 1;
end
figure(2); bar(h); xlabel('Pasos'); ylabel('Veces')
if strcmp(input('Ver la repeticion? (s/n): ','s'), 's')
    figure(1)
    for t = 1:numel(fotos)
        imagesc(fotos{t}, [0 100]); colormap(jet); drawnow
        input('Enter para seguir', 's');
    end
end
