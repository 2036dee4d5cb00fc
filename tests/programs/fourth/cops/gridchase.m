function gridchase
% everything about the game is kept in one struct
g.M = input('How many rows should the city have? ');
g.N = input('How many columns? ');
g.P = input('How many cops, 1 or 2? ');
g.thief = []; 
while isempty(g.thief)
    cells = randperm(g.M * g.N);
    g.cop = cells(1:g.P);
    far = find(nearest(g) >= 2);
    if ~isempty(far), g.thief = far(randi(length(far))); end
end
counts = zeros(1, 6); catcher = 0; stop = false; turn = 0;
fig = figure('Name', 'Cops and robber');
render(g, fig);
while ~stop && ~catcher
    turn = turn + 1;
    fprintf('--- Turn %d ---\n', turn);
    for k = 1:g.P
        to = 0;
        while to == 0 && ~stop
            w = lower(strtrim(input(sprintf('Officer %d, your orders (n s e o / q): ', k), 's')));
            stop = strcmp(w, 'q');
            to = neighbour(g, g.cop(k), w);
            if any(g.cop == to), to = 0; end
            if to == 0 && ~stop, disp('Sorry, that order is not possible.'); end
        end
        if stop, break; end
        g.cop(k) = to;
        render(g, fig);
        if to == g.thief, catcher = k; break; end
    end
    if stop, break; end
    if ~catcher
        F = nearest(g); pick = g.thief; best = 0;
        for w = 'nseo'
            c = neighbour(g, g.thief, w);
            if c > 0 && F(c) > best, best = F(c); pick = c; end
        end
        g.thief = pick;
        render(g, fig);
    end
    for k = 1:g.P
        F = field(g, g.cop(k));
        counts = counts + (min(F(g.thief), 6) == 1:6);
    end
end
if catcher
    fprintf('Officer %d got him after %d turns.\n', catcher, turn);
else
    disp('The robber got away.');
end
figure('Name', 'Histogram'); bar(counts); grid on
end

function F = field(g, c)
[r, k] = ind2sub([g.M g.N], c);
F = abs((1:g.M)' - r) + abs((1:g.N) - k);
end

function F = nearest(g)
F = min(field(g, g.cop(1)), field(g, g.cop(end)));
end

function c = neighbour(g, c, w)
[r, k] = ind2sub([g.M g.N], c);
if strcmp(w, 'n') && r > 1, c = c - 1;
elseif strcmp(w, 's') && r < g.M, c = c + 1;
elseif strcmp(w, 'e') && k < g.N, c = c + g.M;
elseif strcmp(w, 'o') && k > 1, c = c - g.M;
else, c = 0;
end
end

function render(g, fig)
B = 53 + 7 * (nearest(g) == 1);
B(g.thief) = 100;
B(g.cop) = 25 * (0:g.P-1);
figure(fig); imagesc(B, [0 100]); colormap(jet); title('Catch the robber'); drawnow
end
