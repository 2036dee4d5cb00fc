keeper = randi(6);
names = {'right', 'center', 'left'};
tally = zeros(1,3);
misses = 0;
for shot = 1:5
    zone = input('Choose a zone (1-6): ');
    if zone == keeper
        misses = misses + 1;
        disp('Saved')
    else
        disp('Goal')
        switch zone
            case {1,6}, tally(1) = tally(1) + 1;
            case {2,5}, tally(2) = tally(2) + 1;
            case {3,4}, tally(3) = tally(3) + 1;
        end
    end
end
fprintf('Goals: %d, misses: %d\n', sum(tally), misses);
for s = 1:3, fprintf('%s: %d\n', names{s}, tally(s)); end
[m, s] = max(tally);
fprintf('Side with most goals: %s\n', names{s});
for s = find(tally == 0), fprintf('Side with no goals: %s\n', names{s}); end
