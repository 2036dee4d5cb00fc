P = input('How many cops (1 or 2)? ');
M = input('How many rows? ');
N = input('How many columns? ');
[X, Y] = meshgrid(1:N, 1:M);
far = @(c) abs(Y - Y(c)) + abs(X - X(c));
thief = randi(M*N);
while nnz(far(thief) >= 2) < P, thief = randi(M*N); end
spots = find(far(thief) >= 2);
cop = spots(randperm(numel(spots), P));
counts = zeros(1,6); over = false; gaveup = false;
figure(1)
while ~over
    for k = 1:P
        B = 53 + 7*(far(cop(k)) == 1);
        B(thief) = 100; B(cop) = 25*(0:P-1);
        imagesc(B, [0 100]); colormap('jet'); drawnow
        target = [];
        while isempty(target) && ~gaveup
            dy = 0; dx = 0;
            switch input(sprintf('Cop %d: n, s, e, w (west) or q to quit: ', k), 's')
                case 'n', dy = -1;
                case 's', dy = 1;
                case 'e', dx = 1;
                case {'w', 'o'}, dx = -1;
                case 'q', gaveup = true;
            end
            target = setdiff(find(Y == Y(cop(k)) + dy & X == X(cop(k)) + dx), cop);
        end
        if gaveup, over = true; break; end
        cop(k) = target;
        if target == thief
            fprintf('Cop %d caught the robber!\n', k);
            over = true; break
        end
    end
    if ~over
        safe = min(far(cop(1)), far(cop(end)));
        opts = find(far(thief) == 1 & safe > 0);
        if ~isempty(opts)
            [~, b] = max(safe(opts) - 0.01*(abs(Y(opts) - (M+1)/2) + abs(X(opts) - (N+1)/2)));
            thief = opts(b);
        end
    end
    if ~gaveup
        F = far(thief);
        for k = 1:P
            d = min(6, F(cop(k)));
            if d > 0, counts(d) = counts(d) + 1; end
        end
    end
end
B = 53*ones(M,N); B(thief) = 100; B(cop) = 25*(0:P-1);
imagesc(B, [0 100]); drawnow
figure(2); bar(1:6, counts)
