function s = sideOf(zone)
% 1 right, 2 center, 3 left
s = min(zone, 7 - zone);
end
