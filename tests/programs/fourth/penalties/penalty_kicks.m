function penalty_kicks()
names = {'Right', 'Center', 'Left'};
sideOf = [1 2 3 3 2 1];
tally = zeros(1, 3);
saved = 0;
disp([3 2 1; 4 5 6]);
for n = 1:5
    z = getZone(n);
    if randi(6) == z
        saved = saved + 1;
        fprintf('The keeper guessed right!\n');
    else
        tally(sideOf(z)) = tally(sideOf(z)) + 1;
        fprintf('It''s in!\n');
    end
end
fprintf('Total goals: %d\nTotal misses: %d\n', sum(tally), saved);
for s = 1:3
    fprintf('%s: %d goal(s)\n', names{s}, tally(s));
end
[~, best] = max(tally);
fprintf('Side with the most goals: %s\n', names{best});
fprintf('Side with no goals: %s\n', strjoin(names(tally == 0), ' & '));
end

function z = getZone(n)
z = input(['Penalty ' num2str(n) ', zone? ']);
while isempty(z) || ~ismember(z, 1:6)
    z = input('Invalid, try again: ');
end
end
