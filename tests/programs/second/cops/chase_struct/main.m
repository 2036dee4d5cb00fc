% Final project: catch the robber
g.M = input('Board height: ');
g.N = input('Board width: ');
g.P = input('Police officers (1-2): ');
g.cop = zeros(g.P, 2);
g.thief = [0 0];
while min(gaps(g, g.thief)) < 2 || size(unique(g.cop, 'rows'), 1) < g.P
    for k = 1:g.P
        g.cop(k,:) = floor(rand(1,2) .* [g.M g.N]) + 1;
    end
    g.thief = floor(rand(1,2) .* [g.M g.N]) + 1;
end
compass = struct('n', [-1 0], 's', [1 0], 'e', [0 1], 'o', [0 -1]);
colours = {'dark blue', 'light blue'};
seen = zeros(1, 6);
running = true;
turn = 0;
render(g, 1:g.P);
while running
    turn = turn + 1;
    fprintf('--- turn %d ---\n', turn);
    k = 1;
    while k <= g.P && running
        legal = exits(g, g.cop(k,:));
        if isempty(legal)
            k = k + 1;
            continue
        end
        answer = strtrim(input(sprintf('Officer %d (%s): ', k, colours{k}), 's'));
        if strcmp(answer, 'q')
            disp('You gave up. The robber escapes.');
            running = false;
        elseif ~isfield(compass, answer)
            disp('Please type n, s, e, o or q.');
        elseif ~ismember(g.cop(k,:) + compass.(answer), legal, 'rows')
            disp('Blocked, try another way.');
        else
            g.cop(k,:) = g.cop(k,:) + compass.(answer);
            if isequal(g.cop(k,:), g.thief)
                fprintf('Officer %d caught the robber!\n', k);
                running = false;
                render(g, []);
            else
                render(g, k+1:g.P);
            end
            k = k + 1;
        end
    end
    if running
        g.thief = think(g);
        render(g, 1:g.P);
    end
    if ~strcmp(answer, 'q')
        for d = gaps(g, g.thief)
            seen = seen + ((1:6) == min(d, 6));
        end
    end
end
figure
bar(seen)
title('How close did you get?')
