function penaltyGame()
again = 'y';
while strcmpi(again, 'y')
    shots = zeros(1,5);
    dives = randi([1,6], 1, 5);
    for n = 1:5
        shots(n) = input(sprintf('Kick #%d - choose a zone: ', n));
        pause(0.3);
        if shots(n) == dives(n)
            disp(['Keeper dives to ', num2str(dives(n)), ' and stops it']);
        else
            disp(['Keeper dives to ', num2str(dives(n)), ', you score']);
        end
    end
    summary(shots(shots ~= dives));
    again = input('Play again (y/n)? ', 's');
end
end

function summary(in)
R = sum(in == 1 | in == 6);
C = sum(in == 2 | in == 5);
L = sum(in == 3 | in == 4);
disp(['Goals scored: ', num2str(numel(in))]);
disp(['Shots missed: ', num2str(5 - numel(in))]);
disp(['Right/Centre/Left: ', sprintf('%d/%d/%d', R, C, L)]);
names = {'Right', 'Centre', 'Left'};
v = [R C L];
for k = 1:3
    if v(k) == max(v) && v(k) > 0
        disp([names{k}, ' had the most goals']);
    end
    if v(k) == 0
        disp([names{k}, ' had no goals']);
    end
end
end
