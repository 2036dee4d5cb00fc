map = 1:70;
map([4 9 29 34 46]) = map([4 9 29 34 46]) + 3;
map([8 19 38 50 60]) = map([8 19 38 50 60]) - 3;
throw_die = @() sum(rand >= (0:5) / 6);
side = (-1) ^ round(rand);
diary_rows = [-1 0; 1 0];
while max(diary_rows(:, 2)) < 64
    was = diary_rows(find(diary_rows(:, 1) == side, 1, 'last'), 2);
    diary_rows(end + 1, :) = [side, map(was + throw_die())];
    side = -side;
end
label = {'Left', '', 'Right'};
verdict = {'lost', 'won'};
for s = [-1 1]
    fprintf('%s player %s on throw #%d\n', label{s + 2}, verdict{1 + (s ~= side)}, sum(diary_rows(:, 1) == s) - 1);
end
