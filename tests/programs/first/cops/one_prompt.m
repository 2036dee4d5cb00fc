function one_prompt
% Cops and robber. Type one letter per cop, e.g. ne. The cops move together.
P = input('How many cops (1 or 2)? ');
M = input('How many rows? ');
N = input('How many columns? ');
step = [-1 0; 1 0; 0 1; 0 -1];
ok = false;
while ~ok
    cops = [randi(M,P,1) randi(N,P,1)];
    rob = [randi(M) randi(N)];
    ok = size(unique(cops,'rows'),1) == P && min(gap(cops,rob)) > 1;
end
frames = show(cops, rob, M, N, step);
dists = [];
while true
    txt = input('Moves, one letter for each cop (n/s/e/o), or q to quit: ', 's');
    txt = txt(txt ~= ' ');
    if any(strcmp(txt, {'q','qq','nq','sq','eq','oq','qn','qs','qe','qo'}))
        disp('You gave up.');
        break
    end
    [known, k] = ismember(txt, 'nseo');
    if length(txt) ~= P || ~all(known)
        disp('I did not understand that.');
        continue
    end
    new = cops + step(k,:);
    if any(new(:) < 1) || any(new(:,1) > M) || any(new(:,2) > N)
        disp('That is off the board.');
        continue
    end
    if P == 2 && isequal(new(1,:), new(2,:))
        disp('The cops cannot share a cell.');
        continue
    end
    cops = new;
    hero = find(gap(cops,rob) == 0);
    % distances are measured before the robber runs
    dists = [dists; gap(cops,rob)];
    if isempty(hero)
        best = -inf; from = rob;
        for j = 1:4
            r = from + step(j,:);
            g = gap(cops,r);
            if all(r >= 1) && r(1) <= M && r(2) <= N && min(g) > 0
                score = sum(g) - 100*any(g == 1);
                if score > best, best = score; rob = r; end
            end
        end
    end
    frames = cat(3, frames, show(cops, rob, M, N, step));
    if ~isempty(hero)
        fprintf('Cop %d caught the robber!\n', hero);
        break
    end
end
h = zeros(1,6);
for d = dists(dists > 0)'
    h(min(d,6)) = h(min(d,6)) + 1;
end
figure(2); bar(h);
set(gca, 'XTickLabel', {'1','2','3','4','5','6+'});
if strcmp(input('Watch the replay? (y/n) ', 's'), 'y')
    figure(1);
    for j = 1:size(frames,3)
        imagesc(frames(:,:,j), [0 100]);
        input('Press Enter', 's');
    end
end
end

function g = gap(cops, r)
g = sum(abs(cops - r), 2);
end

function B = show(cops, rob, M, N, step)
B = repmat(53, M, N);
B(rob(1),rob(2)) = 100;
B(cops(1,1),cops(1,2)) = 0;
if size(cops,1) == 2, B(cops(2,1),cops(2,2)) = 25; end
for i = 1:size(cops,1)
    for j = 1:4
        q = cops(i,:) + step(j,:);
        if all(q >= 1) && q(1) <= M && q(2) <= N && B(q(1),q(2)) == 53
            B(q(1),q(2)) = 60;
        end
    end
end
figure(1); imagesc(B, [0 100]); colormap(jet); axis equal tight
end
