% penalty kicks
net = zeros(1, 6);
lost = 0;
for k = 1:5
    z = input('Choose your zone (1 to 6): ');
    gk = ceil(rand*6);
    if z ~= gk
        net(z) = 1;
        fprintf('Goal! Keeper went to %d\n', gk);
    else
        lost = lost + 1;
        fprintf('Miss! Keeper went to %d\n', gk);
    end
end
R = net(1) + net(6);
C = net(2) + net(5);
L = net(3) + net(4);
fprintf('Total goals: %d\nTotal misses: %d\n', 5 - lost, lost);
fprintf('Right: %d  Center: %d  Left: %d\n', R, C, L);
names = {'right', 'center', 'left'};
[~, i] = max([R C L]);
fprintf('Side with most goals: %s\n', names{i});
for i = find([R C L] == 0)
    fprintf('Side with no goals: %s\n', names{i});
end
