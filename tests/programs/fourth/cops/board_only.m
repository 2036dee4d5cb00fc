%% Cops and robber - the matrix itself remembers where everybody is
clear, close all
M = input('M = '); N = input('N = '); P = input('P = ');
ids = [0 25]; cross = [0 1 0; 1 0 1; 0 1 0];
good = false;
while ~good
    B = 53*ones(M, N);
    spots = randperm(M*N);
    B(spots(1:P)) = ids(1:P);
    near = conv2(double(B < 50), cross, 'same') > 0;
    good = ~near(spots(P+1));
end
B(spots(P+1)) = 100;
[rr, rc] = find(B == 100);
tally = zeros(6, 1); k = 1; caught = false;
figure(1)
%% main loop
while true
    S = B;
    S(conv2(double(B < 50), cross, 'same') > 0 & B == 53) = 60;
    imagesc(S); colormap(jet); caxis([0 100]); axis off
    if caught, break; end
    [r, c] = find(B == ids(k));
    r2 = r; c2 = c;
    cmd = input(['Direction for policeman ', num2str(k), ': '], 's');
    switch cmd
        case 'n', r2 = r - 1;
        case 's', r2 = r + 1;
        case 'e', c2 = c + 1;
        case {'o', 'w'}, c2 = c - 1;
        case 'q', break
        otherwise, disp('Type n, s, e, o or q'); continue
    end
    if r2 < 1 || c2 < 1 || r2 > M || c2 > N, disp('Thats outside the map'); continue; end
    if B(r2, c2) < 50, disp('Two policemen cant share a cell'); continue; end
    caught = B(r2, c2) == 100;
    B(r, c) = 53; B(r2, c2) = ids(k);
    if caught, disp(['The robber was caught by policeman ', num2str(k)]); end
    if k == P || caught
        [cr, cc] = find(B < 50); cr = cr(:); cc = cc(:);
        if ~caught
            far = 0; go = [rr rc];
            for o = [rr-1 rr+1 rr rr; rc rc rc+1 rc-1]
                if o(1) >= 1 && o(1) <= M && o(2) >= 1 && o(2) <= N
                    d = min(abs(cr - o(1)) + abs(cc - o(2)));
                    if d > far, far = d; go = o; end
                end
            end
            B(rr, rc) = 53; rr = go(1); rc = go(2); B(rr, rc) = 100;
        end
        for d = min(6, abs(cr - rr) + abs(cc - rc))'
            if d ~= 0, tally(d) = tally(d) + 1; end
        end
    end
    k = mod(k, P) + 1;
end
%% histogram
figure(2), bar(1:6, tally, 'r'), title('Distance to the robber')
