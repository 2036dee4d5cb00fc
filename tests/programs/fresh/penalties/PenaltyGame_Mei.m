% ENGR 101 Lab 6
% Mei Lin Tan
clear
shot = 1;
saved = 0;
scoredZones = [];

while shot <= 5
    target = input('Choose a target zone from 1 to 6: ');
    goalie = floor(rand(1)*6 + 1);
    if target == goalie
        fprintf('Saved! The goalie also chose %g.\n', goalie)
        saved = saved + 1;
    else
        fprintf('Goal! The goalie chose %g.\n', goalie)
        scoredZones(end+1) = target;
        shot = shot + 1;
    end
end

R = sum(scoredZones == 1 | scoredZones == 6);
C = sum(scoredZones == 2 | scoredZones == 5);
L = sum(scoredZones == 3 | scoredZones == 4);

fprintf('\nYou scored %g goals and missed %g shots.\n', length(scoredZones), saved)
fprintf('%g went in on the right, %g in the center and %g on the left.\n', R, C, L)
names = {'right', 'center', 'left'};
counts = [R C L];
best = find(counts == max(counts), 1);
fprintf('Most of your goals were on the %s.\n', names{best})
for k = find(counts == 0)
    fprintf('You did not score on the %s.\n', names{k})
end
