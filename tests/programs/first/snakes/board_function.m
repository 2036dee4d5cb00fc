function board_function()
% Two player race. board(i) is where you end up after landing on i.
board = 1:75;
up = [4 9 29 34 46];
down = [8 19 38 50 60];
board(up) = up + 3;
board(down) = down - 3;
place = [1 1];
n = [0 0];
if rand() > 0.5
    p = 1;
else
    p = 2;
end
fprintf('Player %d won the coin toss.\n', p);
over = false;
while ~over
    input(sprintf('Player %d, hit enter to roll', p), 's');
    faces = randperm(6);
    r = faces(1);
    place(p) = board(place(p) + r);
    n(p) = n(p) + 1;
    fprintf('You got %d. Positions: %d and %d\n', r, place(1), place(2));
    if place(p) >= 64
        over = true;
    else
        p = 3 - p;
    end
end
fprintf('\n%-10s %s\n', 'Player', 'Plays');
for i = 1:2
    fprintf('%-10d %d\n', i, n(i));
end
fprintf('The winner is player %d\n', p);
end
