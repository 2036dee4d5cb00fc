% Snakes and ladders, two players
throws = randi(6, 1, 300);
turn = randi(2);
place = [1 1];
plays = [0 0];
for n = 1:300
    place(turn) = place(turn) + throws(n);
    plays(turn) = plays(turn) + 1;
    if ismember(place(turn), [4 9 29 34 46])
        place(turn) = place(turn) + 3;
    elseif ismember(place(turn), [8 19 38 50 60])
        place(turn) = place(turn) - 3;
    end
    disp(['Player ' num2str(turn) ' throws ' num2str(throws(n)) ', square ' num2str(place(turn))]);
    if place(turn) >= 64
        break;
    end
    turn = 3 - turn;
end
disp(['Plays of players 1 and 2: ' mat2str(plays)]);
disp(['Winner: player ' num2str(turn)]);
