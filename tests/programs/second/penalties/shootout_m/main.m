clear; clc;
disp(' _____________')
disp('| 3 |  2  | 1 |')
disp('| 4 |  5  | 6 |')
stats.goals = 0;
stats.missed = 0;
stats.side = [0 0 0];
for attempt = 1:5
    zone = str2double(input('Your shot: ', 's'));
    order = randperm(6);
    if order(1) == zone
        stats.missed = stats.missed + 1;
    else
        stats.goals = stats.goals + 1;
        stats.side(sideOf(zone)) = stats.side(sideOf(zone)) + 1;
    end
    fprintf('Score so far: you %d - %d keeper\n', stats.goals, stats.missed);
end
printReport(stats);
