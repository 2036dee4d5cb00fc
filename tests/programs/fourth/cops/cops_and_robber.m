function cops_and_robber(M, N, P)
% COPS_AND_ROBBER(M,N,P) chase the robber on an M by N grid
cops = zeros(P, 2);
while true
    [r, c] = ind2sub([M N], randperm(M*N, P+1));
    cops = [r(1:P)' c(1:P)']; rob = [r(end) c(end)];
    if min(steps(cops, rob)) > 1, break; end
end
D = []; frames = {picture(M, N, cops, rob, 1:P)};
figure; show(frames{1});
over = false;
while ~over
    for k = 1:P
        target = askMove(k, cops, M, N);
        if isempty(target), over = true; break; end
        cops(k,:) = target;
        if isequal(target, rob)
            fprintf('Cop %d caught the robber!\n', k);
            over = true; break
        end
        show(picture(M, N, cops, rob, k+1:P));
    end
    if isempty(target), break; end
    if ~over, rob = flee(rob, cops, M, N); end
    D = [D; steps(cops, rob)];
    frames{end+1} = picture(M, N, cops, rob, 1:P*~over);
    show(frames{end});
end
figure; bar(1:6, arrayfun(@(n) sum(min(D, 6) == n), 1:6));
xlabel('steps'); ylabel('times');
if strcmpi(input('Watch the replay? (y/n) ', 's'), 'y')
    figure;
    for t = 1:numel(frames)
        show(frames{t});
        input('Enter for the next turn', 's');
    end
end
end

function d = steps(list, p)
d = abs(list(:,1) - p(1)) + abs(list(:,2) - p(2));
end

function L = around(p, M, N)
L = [p; p; p; p] + [-1 0; 1 0; 0 1; 0 -1];
L = L(L(:,1) >= 1 & L(:,1) <= M & L(:,2) >= 1 & L(:,2) <= N, :);
end

function show(B)
imagesc(B); caxis([0 100]); colormap jet; drawnow;
end

function B = picture(M, N, cops, rob, movers)
B = repmat(53, M, N);
for k = movers
    L = around(cops(k,:), M, N);
    B(sub2ind([M N], L(:,1), L(:,2))) = 60;
end
B(rob(1), rob(2)) = 100;
B(cops(1,1), cops(1,2)) = 0;
if size(cops, 1) > 1, B(cops(2,1), cops(2,2)) = 25; end
end

function t = askMove(k, cops, M, N)
free = setdiff(around(cops(k,:), M, N), cops, 'rows');
t = cops(k,:);
while ~isempty(free)
    switch input(sprintf('Move for cop %d [n/s/e/o, q quits]: ', k), 's')
        case 'n', t = cops(k,:) + [-1 0];
        case 's', t = cops(k,:) + [1 0];
        case 'e', t = cops(k,:) + [0 1];
        case 'o', t = cops(k,:) + [0 -1];
        case 'q', t = []; return
        otherwise, disp('Unknown key.'); continue
    end
    if ismember(t, free, 'rows'), return; end
    disp('You cannot go there.');
end
end

function best = flee(rob, cops, M, N)
L = around(rob, M, N); best = rob; top = -Inf;
for i = 1:size(L, 1)
    d = steps(cops, L(i,:));
    score = 10*min(d) + size(around(L(i,:), M, N), 1);
    if min(d) > 0 && score > top, top = score; best = L(i,:); end
end
end
