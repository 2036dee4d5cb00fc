function list = exits(g, p)
% neighbours of p that are on the board and hold no cop
list = zeros(0, 2);
for d = [-1 1 0 0; 0 0 1 -1]
    q = p + d';
    if all(q >= 1) && all(q <= [g.M g.N]) && all(gaps(g, q) > 0)
        list = [list; q];
    end
end
end
