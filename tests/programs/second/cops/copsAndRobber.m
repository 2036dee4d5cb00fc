function copsAndRobber(M, N, P)
% COPSANDROBBER(M,N,P) chase a robber on an M by N grid with P cops.
while true
    [r, c] = ind2sub([M N], randperm(M*N, P+1));
    cops = [r(1:P)' c(1:P)'];
    rob = [r(end) c(end)];
    if all(steps(cops, rob) >= 2), break; end
end
D = [-1 0; 1 0; 0 1; 0 -1];
figure;
frames = {picture(cops, rob, 1:P, M, N)};
show(frames{1});
dists = [];
catcher = 0;
stopped = false;
while ~catcher && ~stopped
    for k = 1:P
        free = false(1,4);
        for j = 1:4
            free(j) = inside(cops(k,:) + D(j,:), M, N) && ~ismember(cops(k,:) + D(j,:), cops, 'rows');
        end
        while any(free)
            key = input(sprintf('Move cop %d [n/s/e/o, q quits]: ', k), 's');
            if strcmp(key, 'q'), stopped = true; break; end
            j = find(strcmp(key, {'n','s','e','o'}));
            if isempty(j)
                disp('I do not know that key.');
            elseif ~free(j)
                disp('You cannot go there.');
            else
                cops(k,:) = cops(k,:) + D(j,:);
                break;
            end
        end
        if stopped, break; end
        if isequal(cops(k,:), rob), catcher = k; break; end
        show(picture(cops, rob, k+1:P, M, N));
    end
    if stopped, break; end
    if catcher
        frames{end+1} = picture(cops, rob, [], M, N);
    else
        rob = flee(cops, rob, D, M, N);
        frames{end+1} = picture(cops, rob, 1:P, M, N);
    end
    show(frames{end});
    dists = [dists; steps(cops, rob)];
end
if catcher
    fprintf('Busted! Cop %d got him.\n', catcher);
end
counts = zeros(1,6);
for d = 1:5
    counts(d) = sum(dists == d);
end
counts(6) = sum(dists >= 6);
figure;
bar(1:6, counts);
set(gca, 'XTickLabel', {'1','2','3','4','5','6+'});
if strcmpi(input('Watch the replay? (y/n) ', 's'), 'y')
    figure;
    for t = 1:numel(frames)
        show(frames{t});
        input('Enter for the next turn', 's');
    end
end
end

function d = steps(cops, p)
d = abs(cops(:,1) - p(1)) + abs(cops(:,2) - p(2));
end

function yes = inside(p, M, N)
yes = p(1) >= 1 && p(1) <= M && p(2) >= 1 && p(2) <= N;
end

function best = flee(cops, rob, D, M, N)
best = rob;
top = -Inf;
for j = 1:4
    p = rob + D(j,:);
    if inside(p, M, N) && min(steps(cops, p)) > 0
        room = (p(1) > 1) + (p(1) < M) + (p(2) > 1) + (p(2) < N);
        score = 10*min(steps(cops, p)) + room;
        if score > top, top = score; best = p; end
    end
end
end

function B = picture(cops, rob, toMove, M, N)
B = repmat(53, M, N);
[C, R] = meshgrid(1:N, 1:M);
for k = toMove
    B(abs(R - cops(k,1)) + abs(C - cops(k,2)) == 1) = 60;
end
B(rob(1), rob(2)) = 100;
for k = 1:size(cops,1)
    B(cops(k,1), cops(k,2)) = 25*(k-1);
end
end

function show(B)
imagesc(B); caxis([0 100]); colormap jet; axis equal tight; drawnow;
end
