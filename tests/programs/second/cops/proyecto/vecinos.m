function v = vecinos(p, M, N)
v = [p(1)-1 p(2); p(1)+1 p(2); p(1) p(2)+1; p(1) p(2)-1];
v = v(v(:,1) >= 1 & v(:,1) <= M & v(:,2) >= 1 & v(:,2) <= N, :);
end
