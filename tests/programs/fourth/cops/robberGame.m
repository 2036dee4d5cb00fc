function counts = robberGame(M, N, P)
%ROBBERGAME The robber thinks one cop move ahead.
if nargin < 3
    M = input('rows? '); N = input('columns? '); P = input('cops? ');
end
[R, C] = ndgrid(1:M, 1:N);
D = abs(R(:) - R(:)') + abs(C(:) - C(:)');   % steps between any two cells
pick = randperm(M*N, P + 1);
while any(D(pick(1), pick(2:end)) < 2)
    pick = randperm(M*N, P + 1);
end
robber = pick(1); cops = pick(2:end);
counts = zeros(1, 6); state = 0;
figure; paint(M, N, D, cops, robber);
while state == 0
    for k = 1:P
        next = [];
        while isempty(next)
            s = input(sprintf('Cop %d, which way? ', k), 's');
            if strcmp(s, 'q'), state = -1; break; end
            if isempty(regexp(s, '^[nseo]$', 'once')), disp('Use n, s, e, o or q.'); continue; end
            next = find(R == R(cops(k)) + (s == 's') - (s == 'n') & C == C(cops(k)) + (s == 'e') - (s == 'o'));
            next = setdiff(next, cops);
            if isempty(next), disp('No way through.'); end
        end
        if state ~= 0, break; end
        cops(k) = next;
        paint(M, N, D, cops, robber);
        if next == robber, state = k; break; end
    end
    if state == 0
        safety = min(D(cops, :), [], 1);
        best = -1; choice = robber;
        for c = find(D(robber, :) == 1 & safety > 0)
            value = 10*safety(c) + sum(D(c, :) == 1 & safety > 1);
            if value > best, best = value; choice = c; end
        end
        robber = choice;
        paint(M, N, D, cops, robber);
    end
    if state >= 0
        for d = nonzeros(D(robber, cops))'
            counts(min(d, 6)) = counts(min(d, 6)) + 1;
        end
    end
end
if state > 0, disp(['Game over: cop ' num2str(state) ' catches the robber']); end
figure; bar(counts);
end

function paint(M, N, D, cops, robber)
img = 53*ones(M, N);
img(any(D(cops, :) == 1, 1)) = 60;
img(robber) = 100;
img(cops(1)) = 0;
img(cops(2:end)) = 25;
imagesc(img, [0 100]); colormap('jet'); drawnow;
end
