%% World cup final
playing = true;
while playing
    s.left = 0; s.center = 0; s.right = 0;
    hit = 0; miss = 0;
    fprintf('+---+---+---+\n| 3 | 2 | 1 |\n+---+---+---+\n| 4 | 5 | 6 |\n+---+---+---+\n');
    while hit + miss < 5
        shot = str2double(input('Pick your spot >> ', 's'));
        switch shot
            case {1, 6}, where = 'right';
            case {2, 5}, where = 'center';
            case {3, 4}, where = 'left';
            otherwise
                disp('Please type 1 to 6'); continue
        end
        goalie = ceil(rand() * 6);
        if goalie ~= shot
            hit = hit + 1;
            s.(where) = s.(where) + 1;
            fprintf('GOAL to the %s! (%d so far)\n', where, hit);
        else
            miss = miss + 1;
            fprintf('Blocked!\n');
        end
    end
    fprintf('\nGoals\tMisses\tRight\tCenter\tLeft\n');
    fprintf('%d\t%d\t%d\t%d\t%d\n', hit, miss, s.right, s.center, s.left);
    f = fieldnames(s); top = f{1};
    for k = 1:3
        if s.(f{k}) > s.(top), top = f{k}; end
        if s.(f{k}) == 0, fprintf('Nothing went in on the %s\n', f{k}); end
    end
    fprintf('You scored the most on the %s\n', top);
    playing = strcmp(input('Play again (yes/no)? ', 's'), 'yes');
end
