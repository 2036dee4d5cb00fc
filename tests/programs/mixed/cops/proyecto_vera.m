clc
M = input('M (filas) = '); N = input('N (columnas) = '); P = input('P (policias) = ');
lad = [randi(M) randi(N)];
pol = zeros(0,2);
while size(pol,1) < P
    x = [randi(M) randi(N)];
    if sum(abs(x-lad)) >= 2 && ~ismember(x, pol, 'rows'), pol = [pol; x]; end
end
V = [1 0; -1 0; 0 1; 0 -1];
k = 1;
while true
    tab = repmat(53, M, N);
    for j = 1:4
        x = pol(k,:) + V(j,:);
        if all(x >= 1 & x <= [M N]), tab(x(1),x(2)) = 60; end
    end
    tab(lad(1),lad(2)) = 100;
    tab(pol(1,1),pol(1,2)) = 0;
    if P == 2, tab(pol(2,1),pol(2,2)) = 25; end
    imagesc(tab, [0 100]); colormap jet; drawnow
    r = input(sprintf('Hacia donde va el policia %d? (n/s/e/o/q) ', k), 's');
    if strcmp(r, 'q'), disp('Chao'); break; end
    j = find(strcmp(r, {'n','s','e','o'}));
    if isempty(j), continue; end
    x = pol(k,:) + V(j,:);
    if any(x < 1 | x > [M N]) || ismember(x, pol, 'rows'), disp('Por ahi no'); continue; end
    pol(k,:) = x;
    if isequal(x, lad), fprintf('El policia %d capturo al ladron\n', k); break; end
    k = k + 1;
    if k > P
        k = 1; best = 0; y = lad;
        for j = 1:4
            x = lad + V(j,:);
            d = min(abs(pol(:,1)-x(1)) + abs(pol(:,2)-x(2)));
            if all(x >= 1 & x <= [M N]) && d > best, best = d; y = x; end
        end
        lad = y;
    end
end
