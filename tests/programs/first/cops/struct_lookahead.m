function struct_lookahead(rows, cols, nCops)
%STRUCT_LOOKAHEAD Cops and robber. The robber thinks one turn ahead.
if nargin < 3
    rows = input('Rows M = ');
    cols = input('Columns N = ');
    nCops = input('Cops P = ');
end
g.size = [rows cols];
while 1
    g.robber = [randi(rows) randi(cols)];
    g.cop = [randi(rows, nCops, 1) randi(cols, nCops, 1)];
    apart = nCops == 1 || any(g.cop(1,:) ~= g.cop(end,:));
    if apart && min(far(g.cop, g.robber)) >= 2, break, end
end
canvas = figure('Name', 'Cops and Robber');
past = g;
draw(g);
counts = zeros(1, 6);
playing = true;
while playing
    for c = 1:nCops
        legal = around(g.cop(c,:), g);
        while ~isempty(legal)
            key = input(['Cop ' int2str(c) ' - n, s, e, o (west) or q > '], 's');
            if isequal(key, 'q')
                ending(counts, past, canvas);
                return
            end
            to = g.cop(c,:) + [isequal(key,'s') - isequal(key,'n'), isequal(key,'e') - isequal(key,'o')];
            if ismember(to, legal, 'rows')
                g.cop(c,:) = to;
                break
            end
            disp('Not allowed, try again.')
        end
        if isequal(g.cop(c,:), g.robber)
            disp(['Busted! The robber was arrested by cop number ' int2str(c)])
            playing = false;
            break
        end
    end
    if playing, g.robber = think(g); end
    draw(g);
    past(end+1) = g;
    d = far(g.cop, g.robber);
    for c = 1:nCops
        if d(c) >= 6
            counts(6) = counts(6) + 1;
        elseif d(c) >= 1
            counts(d(c)) = counts(d(c)) + 1;
        end
    end
end
ending(counts, past, canvas);
end

function ending(counts, past, canvas)
figure('Name', 'Distances');
bar(counts); ylabel('times');
answer = input('Replay the game? [y/n] ', 's');
if isequal(answer, 'y')
    figure(canvas);
    for t = 1:numel(past)
        draw(past(t));
        if t < numel(past), input('Enter = next turn', 's'); end
    end
end
end

function d = far(cops, p)
d = abs(cops(:,1) - p(1)) + abs(cops(:,2) - p(2));
end

function list = around(p, g)
list = zeros(0, 2);
for s = [-1 1 0 0; 0 0 1 -1]
    q = p + s';
    if all(q >= 1 & q <= g.size) && all(far(g.cop, q) > 0)
        list(end+1,:) = q;
    end
end
end

function pick = think(g)
% prefer safe cells, then cells with exits no cop can cover, then distance
pick = g.robber; top = -1;
options = around(g.robber, g);
for k = 1:size(options, 1)
    near = min(far(g.cop, options(k,:)));
    next = around(options(k,:), g);
    exits = 0;
    for j = 1:size(next, 1)
        exits = exits + (min(far(g.cop, next(j,:))) > 2);
    end
    value = 1000*(near > 1) + 3*exits + 2*near;
    if value > top, top = value; pick = options(k,:); end
end
end

function draw(g)
grid_ = 53 * ones(g.size);
for c = 1:size(g.cop, 1)
    a = around(g.cop(c,:), g);
    for k = 1:size(a, 1), grid_(a(k,1), a(k,2)) = 60; end
end
grid_(g.robber(1), g.robber(2)) = 100;
shade = [0 25];
for c = 1:size(g.cop, 1), grid_(g.cop(c,1), g.cop(c,2)) = shade(c); end
imagesc(grid_); colormap(jet); set(gca, 'CLim', [0 100]); colorbar
end
