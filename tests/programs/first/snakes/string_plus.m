%% Snakes and ladders
clear; clc;
rng('shuffle');
names = ["Player 1", "Player 2"];
squares = [0 0];
rolls = [0 0];
who_plays = randi([1,2]);
disp(names(who_plays) + " goes first")
while true
    d = randi(6);
    rolls(who_plays) = rolls(who_plays) + 1;
    squares(who_plays) = applySquare(squares(who_plays) + d);
    disp(names(who_plays) + " rolled " + d + " and is now on square " + squares(who_plays))
    if squares(who_plays) >= 64
        break
    end
    who_plays = mod(who_plays, 2) + 1;
end
disp("Number of rolls for Player 1: " + rolls(1))
disp("Number of rolls for Player 2: " + rolls(2))
disp(names(who_plays) + " wins!")

function s = applySquare(s)
    if ismember(s, [4 9 29 34 46])
        s = s + 3;
    elseif ismember(s, [8 19 38 50 60])
        s = s - 3;
    end
end
