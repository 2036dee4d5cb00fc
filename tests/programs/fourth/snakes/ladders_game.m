function ladders_game
% LADDERS_GAME two player race to square 64
pos = [1 1];
count = [0 0];
p = randi(2);
fprintf('Coin toss: %d. Player %d will begin.\n', p, p);
while true
    input(sprintf('Player %d press Enter to throw', p), 's');
    die = randi([1 6]);
    pos(p) = special(pos(p) + die);
    count(p) = count(p) + 1;
    fprintf('Die = %d, position = %d\n', die, pos(p));
    if pos(p) >= 64, break; end
    p = mod(p, 2) + 1;
end
fprintf('Player %d played %d times\n', [1:2; count]);
fprintf('Player %d beat player %d!\n', p, 3 - p);
end

function s = special(s)
if ismember(s, [4 9 29 34 46])
    disp('Prize square, go forward 3');
    s = s + 3;
elseif ismember(s, [8 19 38 50 60])
    disp('Bad luck, go back 3');
    s = s - 3;
end
end
