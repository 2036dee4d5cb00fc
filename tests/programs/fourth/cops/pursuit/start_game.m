% Run this file to play
rng('shuffle')
nRows = input('Enter number of rows: ');
nCols = input('Enter number of columns: ');
nCops = input('Enter number of police (1 or 2): ');
sz = [nRows nCols];
placed = 0;
while placed < nCops
    if placed == 0, robber = [randi(nRows), randi(nCols)]; police = zeros(0, 2); end
    p = [randi(nRows), randi(nCols)];
    if sum(abs(p - robber)) >= 2 && ~ismember(p, police, 'rows')
        placed = placed + 1; police(placed, :) = p;
    else
        placed = 0;
    end
end
figure(1)
movie_ = {drawBoard(sz, police, robber)};
distLog = zeros(0, nCops);
hero = 0; gaveUp = false;
while hero == 0 && ~gaveUp
    for c = 1:nCops
        [police, gaveUp] = movePolice(c, police, sz);
        if gaveUp, break, end
        drawBoard(sz, police, robber);
        if police(c,1) == robber(1) && police(c,2) == robber(2)
            hero = c; break
        end
    end
    if ~gaveUp
        if hero == 0, robber = moveRobber(robber, police, sz); end
        movie_{end+1} = drawBoard(sz, police, robber);
        distLog(end+1, :) = sum(abs(police - robber), 2)';
    end
end
if hero > 0, fprintf('Police #%d has captured the thief. Well done!\n', hero); end
freq = zeros(1, 6);
for d = distLog(:)'
    if d >= 1, freq(min(d, 6)) = freq(min(d, 6)) + 1; end
end
figure(2); bar(freq); title('How close were you?')
if strcmp(input('Do you want to see the game again from the start? (y/n): ', 's'), 'y')
    figure(1)
    imagesc(movie_{1}, [0 100]);
    for f = 2:length(movie_)
        input('Press ENTER...', 's');
        imagesc(movie_{f}, [0 100]);
    end
end
