function ladders_game
% LADDERS_GAME two player race, press a key for every throw
rng('shuffle');
pos = ones(1,2);
count = zeros(1,2);
letters = 'AB';
p = round(rand) + 1;
fprintf('The coin says %d, so %c begins.\n', p, letters(p));
done = false;
while ~done
    fprintf('Player %c, press any key...\n', letters(p));
    pause;
    d = ceil(6*rand);
    pos(p) = adjust(pos(p) + d);
    count(p) = count(p) + 1;
    fprintf('  die: %d   A is on %d, B is on %d\n', d, pos(1), pos(2));
    if pos(p) > 64
        done = true;
    else
        p = mod(p,2) + 1;
    end
end
fprintf('\nThrows: A = %d, B = %d\n', count(1), count(2));
fprintf('The winner is player %c\n', letters(p));
end

function s = adjust(s)
if ismember(s, [4 9 29 34 46])
    s = s + 3;
elseif ismember(s, [8 19 38 50 60])
    s = s - 3;
end
end
