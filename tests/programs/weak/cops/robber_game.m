function robber_game()
rows = input('Rows: ');
cols = input('Columns: ');
n = input('Cops: ');
rob.r = randi(rows); rob.c = randi(cols);
cr = []; cc = [];
while numel(cr) < n
    r = randi(rows); c = randi(cols);
    if abs(r - rob.r) + abs(c - rob.c) > 1 && ~any(cr == r & cc == c)
        cr(end+1) = r; cc(end+1) = c;
    end
end
dr = [-1 1 0 0]; dc = [0 0 1 -1];
tally = zeros(1, 6);
over = false;
while ~over
    for k = 1:n
        G = 53*ones(rows, cols);
        for j = 1:n, G(cr(j), cc(j)) = 25*j - 25; end
        G(rob.r, rob.c) = 100;
        for j = 1:4
            r = cr(k) + dr(j); c = cc(k) + dc(j);
            if r >= 1 && r <= rows && c >= 1 && c <= cols
                G(r, c) = 60;
            end
        end
        figure(1); imagesc(G, [0 100]); colormap('jet');
        while true
            key = input(sprintf('Move cop %d (n/s/e/o, q quits): ', k), 's');
            if strcmp(key, 'q')
                disp('You gave up.');
                showbars(tally);
                return
            end
            j = find(strcmp(key, {'n', 's', 'e', 'o'}));
            if isempty(j), continue; end
            r = cr(k) + dr(j); c = cc(k) + dc(j);
            wall = (j == 1 && r < 1) || (j == 2 && r >= rows) || (j == 3 && c >= cols) || (j == 4 && c < 1);
            if ~wall && ~any(cr == r & cc == c)
                break
            end
            disp('You cannot go there.');
        end
        cr(k) = r; cc(k) = c;
        if r == rob.r && c == rob.c
            fprintf('Cop %d caught the robber!\n', k);
            over = true;
            break
        end
    end
    if ~over
        best = 0; next = rob;
        for j = 1:4
            r = rob.r + dr(j); c = rob.c + dc(j);
            d = min(abs(cr - r) + abs(cc - c));
            if r >= 1 && r <= rows && c >= 1 && c <= cols && d > best
                best = d; next.r = r; next.c = c;
            end
        end
        rob = next;
    end
    for d = abs(cr - rob.r) + abs(cc - rob.c)
        if d > 0, tally(min(6, d)) = tally(min(6, d)) + 1; end
    end
end
showbars(tally);
end

function showbars(t)
figure(2); bar(t); xlabel('steps'); ylabel('times');
end
