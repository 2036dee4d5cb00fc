function [police, gaveUp] = movePolice(c, police, sz)
delta = struct('n', [-1 0], 's', [1 0], 'e', [0 1], 'o', [0 -1]);
k = input(sprintf('Police #%d - n(orth), s(outh), e(ast), o (west) or q(uit): ', c), 's');
gaveUp = strcmp(k, 'q');
if gaveUp, return, end
if isfield(delta, k)
    p = police(c,:) + delta.(k);
    if all(p >= 1 & p <= sz) && ~ismember(p, police, 'rows')
        police(c,:) = p;
        return
    end
end
disp('Illegal move, try again.')
[police, gaveUp] = movePolice(c, police, sz);
end
