function robber = moveRobber(robber, police, sz)
% go far from the closest police, and prefer the middle on a tie
C = robber + [1 0; -1 0; 0 1; 0 -1];
T = [];
for i = 1:4
    d = min(sum(abs(police - C(i,:)), 2));
    if all(C(i,:) >= 1 & C(i,:) <= sz) && d > 0
        T = [T; -d, norm(C(i,:) - (sz + 1)/2), i];
    end
end
if ~isempty(T)
    T = sortrows(T);
    robber = C(T(1,3), :);
end
end
