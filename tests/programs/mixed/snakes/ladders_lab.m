a = 1; b = 1;
na = 1; nb = 1;
up = [4 9 29 34 46]; down = [8 19 38 50 60];
turn = randi(2);
while a < 64 && b < 64
    r = randi(6);
    if turn == 1
        a = a + r;
        a = a + 3*ismember(a,up) - 3*ismember(a,down);
        na = na + 1;
        fprintf('Player 1 throws %d, square %d\n', r, a);
        turn = 2;
    else
        b = b + r;
        b = b + 3*ismember(b,up) - 3*ismember(b,down);
        nb = nb + 1;
        fprintf('Player 2 throws %d, square %d\n', r, b);
        turn = 1;
    end
end
fprintf('Player 1 played %d times\nPlayer 2 played %d times\n', na, nb);
if a >= 64
    disp('Player 1 wins')
else
    disp('Player 2 wins')
end
