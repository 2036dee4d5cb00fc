% Cops and robber, using distance maps
clear; close all;
P = input('How many cops (1 or 2)? ');
N = input('Number of columns: ');
M = input('Number of rows: ');
[C, R] = meshgrid(1:N, 1:M);
far = @(k) abs(R - R(k)) + abs(C - C(k));
cops = randperm(M*N, P);
ok = true(M, N);
for k = cops
    ok = ok & far(k) >= 2;
end
free = find(ok);
thief = free(randi(numel(free)));
counts = zeros(1, 6);
state = 'playing';
while strcmp(state, 'playing')
    for k = 1:P
        B = 53 + 7*(far(cops(k)) == 1);
        B(thief) = 100;
        B(cops) = 25*(0:P-1);
        figure(1); imagesc(B); caxis([0 100]); colormap jet; axis image;
        target = [];
        while isempty(target)
            a = input(['Cop ' num2str(k) ' - n, s, e, w (west) or q to quit: '], 's');
            r = R(cops(k)) + strcmp(a, 's') - strcmp(a, 'n');
            c = C(cops(k)) + strcmp(a, 'e') - strcmp(a, 'w');
            if strcmp(a, 'q')
                state = 'quit';
                break
            end
            target = setdiff(find(R == r & C == c), cops);
            if isempty(target), disp('Try something else.'); end
        end
        if strcmp(state, 'quit'), break; end
        cops(k) = target;
        if target == thief
            state = 'caught';
            fprintf('Busted! Cop %d made the arrest.\n', k);
            break
        end
    end
    if strcmp(state, 'quit'), break; end
    % distances once the cops have moved
    T = far(thief);
    for d = reshape(T(cops), 1, [])
        if d > 0, counts(min(d, 6)) = counts(min(d, 6)) + 1; end
    end
    if strcmp(state, 'playing')
        nearest = min(far(cops(1)), far(cops(end)));
        score = 10*nearest + far(cops(1)) + far(cops(end));
        options = find(T == 1 & nearest > 0);
        if ~isempty(options)
            [~, j] = max(score(options));
            thief = options(j);
        end
    end
end
B = 53*ones(M, N);
B(thief) = 100;
B(cops) = 25*(0:P-1);
figure(1); imagesc(B); caxis([0 100]); colormap jet; axis image;
figure(2); bar(counts);
set(gca, 'XTickLabel', {'1', '2', '3', '4', '5', '6+'});
title('Steps between cops and robber');
