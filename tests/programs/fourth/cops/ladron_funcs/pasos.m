function d = pasos(X)
% pasos de cada policia al ladron
d = abs(X(1:end-1,1) - X(end,1)) + abs(X(1:end-1,2) - X(end,2));
end
