function d = gaps(g, p)
% steps from every cop to the cell p
d = (abs(g.cop(:,1) - p(1)) + abs(g.cop(:,2) - p(2)))';
end
