function CopsRobber_hw6()
% HW6 Cops and Robber - Hannah Lindqvist (exchange student)
% The town has a wall around it and the squares are numbered down the
% columns, so every piece is only one number.

rows = input('How many rows? ');
cols = input('How many columns? ');
nCops = input('How many cops (1 or 2)? ');

town = -ones(rows+2, cols+2);
town(2:end-1, 2:end-1) = 53;
streets = find(town == 53);
[R, C] = ind2sub(size(town), (1:numel(town))');
stepOf = struct('n', -1, 's', 1, 'e', rows+2, 'o', -(rows+2));
steps = [-1, 1, rows+2, -(rows+2)];

% last one in the list is the robber
ok = 0;
while ok == 0
    who = streets(ceil(rand(1, nCops+1) * numel(streets)));
    who = who(:)';
    gaps = abs(R(who(1:nCops)) - R(who(end))) + abs(C(who(1:nCops)) - C(who(end)));
    ok = numel(unique(who)) == nCops+1 && min(gaps) > 1;
end

diary_ = who;
game = figure('Name', 'Cops and Robber');
status = 'playing';
while strcmp(status, 'playing')
    c = 1;
    while c <= nCops && strcmp(status, 'playing')
        showTown(town, who, steps, c:nCops);
        free = setdiff(who(c) + steps, who(1:nCops));
        free = free(town(free) == 53);
        if isempty(free)
            disp('This cop is stuck and has to wait.');
            c = c + 1;
        else
            key = input(sprintf('Move cop %d (n, s, e, o = west, q = quit): ', c), 's');
            if strcmp(key, 'q')
                status = 'quit';
            elseif ~isfield(stepOf, key)
                disp('Please type one of the letters.');
            elseif ~ismember(who(c) + stepOf.(key), free)
                disp('That square is a wall or your partner, try again.');
            else
                who(c) = who(c) + stepOf.(key);
                if who(c) == who(end)
                    status = 'caught';
                    fprintf('Cop %d caught the robber!\n', c);
                end
                c = c + 1;
            end
        end
    end
    if strcmp(status, 'playing')
        showTown(town, who, steps, []);
        who(end) = runAway(town, who, steps, R, C, streets);
    end
    if ~strcmp(status, 'quit')
        diary_(end+1, :) = who;
    end
end
showTown(town, who, steps, []);

tally = zeros(1, 6);
for t = 2:size(diary_, 1)
    for c = 1:nCops
        g = abs(R(diary_(t,c)) - R(diary_(t,end))) + abs(C(diary_(t,c)) - C(diary_(t,end)));
        tally = tally + ((1:6) == min(g, 6));
    end
end
figure('Name', 'Histogram');
bar(tally);
xlabel('steps from the robber (6 means 6 or more)');

again = input('Watch the replay? (y/n) ', 's');
if any(strcmpi(again, {'y', 'yes', 's', 'si'}))
    figure(game);
    for t = 1:size(diary_, 1)
        showTown(town, diary_(t,:), steps, []);
        fprintf('Turn %d - press Enter\n', t-1);
        pause;
    end
end
end


function showTown(town, who, steps, toMove)
for c = toMove
    town(who(c) + steps) = 60;
end
town(who(end)) = 100;
paint = [0 25];
town(who(1:end-1)) = paint(1:numel(who)-1);
imagesc(town(2:end-1, 2:end-1), [0 100]);
colormap('jet');
end


function best = runAway(town, who, steps, R, C, streets)
% Like a flood: each round the danger spreads one square from the cops, and
% the robber keeps the squares that are still dry. Longest dry path wins.
cops = who(1:end-1);
flood = zeros(numel(town), 1);
flood(streets) = 1e9;
for c = cops
    flood(streets) = min(flood(streets), abs(R(streets)-R(c)) + abs(C(streets)-C(c)));
end
best = who(end);
bestScore = -1;
for option = who(end) + steps
    if flood(option) > 0
        dry = option;
        rounds = 1;
        room = 0;
        dry = dry(flood(dry) > rounds);
        while ~isempty(dry)
            room = room + numel(dry);
            rounds = rounds + 1;
            dry = unique([dry-1; dry+1; dry+steps(3); dry+steps(4)]);
            dry = dry(flood(dry) > rounds);
        end
        score = rounds*1e6 + flood(option)*1e3 + sqrt(room);
        if score > bestScore
            bestScore = score;
            best = option;
        end
    end
end
end
