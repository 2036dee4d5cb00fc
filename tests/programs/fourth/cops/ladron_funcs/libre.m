function s = libre(y, X, M, N)
s = y(1) > 0 && y(2) > 0 && y(1) <= M && y(2) <= N && ~ismember(y, X(1:end-1,:), 'rows');
end
