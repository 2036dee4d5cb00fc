%% Lab 4: snakes & ladders
clear
prize = [4,9,29,34,46];
snake = [8,19,38,50,60];
answer = 'y';
while strcmpi(answer,'y')
    posA = 0; posB = 0; total = 0;
    toss = randi(2);
    isA = (toss == 1);
    while max(posA,posB) < 64
        r = randi(6);
        if isA, here = posA + r; else, here = posB + r; end
        here = here + 3*length(find(prize==here)) - 3*length(find(snake==here));
        if isA, posA = here; else, posB = here; end
        total = total + 1;
        fprintf('A |%s>\nB |%s>\n\n', repmat('=',1,posA), repmat('=',1,posB));
        isA = ~isA;
    end
    %% whoever started played the odd turns
    if toss == 1
        turnsA = ceil(total/2);
    else
        turnsA = floor(total/2);
    end
    disp(['Player A took ', int2str(turnsA), ' turns'])
    disp(['Player B took ', int2str(total-turnsA), ' turns'])
    if posA > posB
        disp('*** Player A reached the goal first ***')
    else
        disp('*** Player B reached the goal first ***')
    end
    answer = input('Another game? y/n: ','s');
end
