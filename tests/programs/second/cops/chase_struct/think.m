function p = think(g)
% Stay out of reach, then keep as many cells as possible nearer to me than to a cop.
p = g.thief;
options = exits(g, p);
[C, R] = meshgrid(1:g.N, 1:g.M);
police = inf(g.M, g.N);
for k = 1:g.P
    police = min(police, abs(R - g.cop(k,1)) + abs(C - g.cop(k,2)));
end
best = -inf;
for i = 1:size(options, 1)
    q = options(i,:);
    near = police(q(1), q(2));
    value = 1000*(near > 1) + 3*near + nnz(abs(R - q(1)) + abs(C - q(2)) < police);
    if value > best
        best = value;
        p = q;
    end
end
end
