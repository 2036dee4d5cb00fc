% Cops and robber. With two cops type both letters together, e.g. "ne".
rows = input('How many rows? ');
cols = input('How many columns? ');
nc = input('How many cops? ');
placed = false;
while ~placed
    y = randi([1 rows], 1, nc); x = randi([1 cols], 1, nc);
    ry = randi([1 rows]); rx = randi([1 cols]);
    placed = min(abs(y-ry) + abs(x-rx)) > 1 && numel(unique(y*1000 + x)) == nc;
end
dy = [-1 1 0 0]; dx = [0 0 1 -1];
tally = zeros(1, 6);
hero = [];
board = figure;
while true
    padded = 53*ones(rows+2, cols+2);
    if isempty(hero)
        for c = 1:nc
            for k = 1:4
                padded(y(c)+1+dy(k), x(c)+1+dx(k)) = 60;
            end
        end
    end
    field = padded(2:end-1, 2:end-1);
    field(ry, rx) = 100;
    field(y(1), x(1)) = 0;
    if nc > 1
        field(y(2), x(2)) = 25;
    end
    figure(board); imagesc(field, [0 100]); colormap(jet);
    if ~isempty(hero)
        disp(['The robber was arrested by cop number ' int2str(hero)]);
        break
    end
    good = false;
    while ~good
        s = input('One letter per cop (n s e o), or q: ', 's');
        s = s(s ~= ' ');
        if strcmp(s, 'q'), break; end
        [known, k] = ismember(s, 'nseo');
        if length(s) ~= nc || ~all(known)
            disp('Invalid input');
            continue
        end
        ny = y + dy(k); nx = x + dx(k);
        if any(ny < 1 | ny > rows | nx < 1 | nx > cols)
            disp('Out of bounds');
        elseif nc == 2 && ny(1) == ny(2) && nx(1) == nx(2)
            disp('The cops would crash');
        else
            good = true;
        end
    end
    if ~good, break; end
    y = ny; x = nx;
    hero = find(y == ry & x == rx);
    for gap = abs(y-ry) + abs(x-rx)
        if gap > 0
            tally(min(gap, 6)) = tally(min(gap, 6)) + 1;
        end
    end
    if isempty(hero)
        far = 0; pick = 0;
        for k = 1:4
            ty = ry + dy(k); tx = rx + dx(k);
            if ty >= 1 && ty <= rows && tx >= 1 && tx <= cols
                e = min(sqrt((y-ty).^2 + (x-tx).^2));
                if e > far, far = e; pick = k; end
            end
        end
        if pick > 0
            ry = ry + dy(pick); rx = rx + dx(pick);
        end
    end
end
figure;
bar(tally, 'r');
xlabel('steps from the robber');
