%% Cops and Robber project
clear; clc; close all
M = input("Enter the number of rows: ");
N = input("Enter the number of columns: ");
P = input("Enter the number of cops: ");
keys = ["n" "s" "e" "o"];
dR = [-1 1 0 0]; dC = [0 0 1 -1];

%% Random start
while true
    spots = randperm(M*N);
    [r, c] = ind2sub([M N], spots(1:P+1));
    rr = r(end); rc = c(end); r(end) = []; c(end) = [];
    if all(abs(r-rr) + abs(c-rc) >= 2), break; end
end
history = {makeBoard(M, N, r, c, rr, rc)};
showBoard(history{1});
allD = abs(r-rr) + abs(c-rc);
caught = 0; stopped = false;

%% Game
while caught == 0 && ~stopped
    for i = 1:P
        free = r(i)+dR >= 1 & r(i)+dR <= M & c(i)+dC >= 1 & c(i)+dC <= N;
        if P == 2
            free = free & ~(r(i)+dR == r(3-i) & c(i)+dC == c(3-i));
        end
        while any(free)
            move = string(input("Direction for cop " + i + " (n/s/e/o, q quits): ", "s"));
            if move == "q"
                stopped = true; break
            elseif any(keys == move & free)
                r(i) = r(i) + dR(keys == move);
                c(i) = c(i) + dC(keys == move);
                break
            end
            disp("You can't do that.")
        end
        if stopped, break; end
        if r(i) == rr && c(i) == rc
            caught = i; break
        end
    end
    if stopped, break; end
    if caught == 0
        score = -ones(1, 4);
        for k = 1:4
            a = rr + dR(k); b = rc + dC(k);
            d = abs(r-a) + abs(c-b);
            if a >= 1 && a <= M && b >= 1 && b <= N && all(d > 0)
                score(k) = 100*min(d) + sum(d);
            end
        end
        [top, k] = max(score);
        if top > 0, rr = rr + dR(k); rc = rc + dC(k); end
    end
    allD = [allD, abs(r-rr) + abs(c-rc)];
    history{end+1} = makeBoard(M, N, r, c, rr, rc);
    showBoard(history{end});
end
if caught > 0
    disp("Cop " + caught + " got the robber.")
end

%% Histogram and replay
figure(2)
histogram(min(allD(allD > 0), 6), 0.5:1:6.5)
xlabel("Steps from the robber")
if input("Replay? (y/n): ", "s") == "y"
    for t = 1:numel(history)
        showBoard(history{t});
        input("Press Enter for the next turn", "s");
    end
end

function B = makeBoard(M, N, r, c, rr, rc)
B = 53 * ones(M, N);
[C, R] = meshgrid(1:N, 1:M);
for i = 1:numel(r)
    B(abs(R-r(i)) + abs(C-c(i)) == 1) = 60;
end
B(rr, rc) = 100;
for i = 1:numel(r)
    B(r(i), c(i)) = (i-1) * 25;
end
end

function showBoard(B)
figure(1)
imagesc(B, [0 100])
colormap("jet")
end
