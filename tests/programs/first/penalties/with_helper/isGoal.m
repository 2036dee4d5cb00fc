function g = isGoal(shot)
goalie = ceil(rand(1) * 6);
disp(['The goalie dives to zone ' num2str(goalie)])
g = shot ~= goalie;
end
