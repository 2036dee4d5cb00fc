function subfunctions
% PENALTY GAME
tally = zeros(1,3);
missed = 0;
kick = 0;
while kick < 5
    z = str2double(input('Choose your target zone [1-6]: ', 's'));
    if isnan(z) || ~any(z == 1:6)
        disp('That is not a zone.');
        continue
    end
    kick = kick + 1;
    g = randperm(6, 1);
    pause(0.3);
    if g == z
        missed = missed + 1;
        fprintf('Kick %d: no goal\n', kick);
    else
        tally(column(z)) = tally(column(z)) + 1;
        fprintf('Kick %d: goal\n', kick);
    end
end
label = {'left', 'centre', 'right'};
fprintf('\nGoals\tMissed\tLeft\tCentre\tRight\n');
fprintf('%d\t%d\t%d\t%d\t%d\n', sum(tally), missed, tally(1), tally(2), tally(3));
[~, top] = max(tally);
fprintf('Most of the goals went in on the %s.\n', label{top});
for c = find(tally == 0)
    fprintf('Nothing went in on the %s.\n', label{c});
end
end

function c = column(z)
if z <= 3
    c = 4 - z;
else
    c = z - 3;
end
end
