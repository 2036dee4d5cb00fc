% positions are complex numbers: real = row, imag = column
rows = input('Rows: ');
cols = input('Columns: ');
ncops = input('Cops: ');
dist = @(a, b) abs(real(a - b)) + abs(imag(a - b));
inside = @(z) real(z) >= 1 & real(z) <= rows & imag(z) >= 1 & imag(z) <= cols;
dirs = [-1, 1, 1i, -1i];
cop = 0; thief = 0;
while any(dist(cop, thief) < 2) || numel(unique(cop)) < ncops
    cop = ceil(rows*rand(1, ncops)) + 1i*ceil(cols*rand(1, ncops));
    thief = ceil(rows*rand) + 1i*ceil(cols*rand);
end
seen = []; who = 1; done = false;
figure
while true
    G = ones(rows, cols)*53;
    if ~done
        for z = cop(who) + dirs
            if inside(z), G(real(z), imag(z)) = 60; end
        end
    end
    G(real(thief), imag(thief)) = 100;
    for k = 1:ncops, G(real(cop(k)), imag(cop(k))) = (k - 1)*25; end
    imagesc(G, [0 100]), colormap(jet)
    if done, break, end
    key = input(['cop' num2str(who) '> '], 's');
    if isequal(key, 'q'), disp('bye'), break, end
    if numel(key) ~= 1 || ~ismember(key, 'nseo'), disp('??'), continue, end
    z = cop(who) + dirs('nseo' == key);
    if ~inside(z) || any(cop == z), disp('blocked'), continue, end
    cop(who) = z;
    if z == thief
        done = true;
        fprintf('Busted! Arrest made by cop %d.\n', who)
        seen = [seen dist(cop, thief)];
    elseif who < ncops
        who = who + 1;
    else
        who = 1;
        opts = thief + dirs;
        opts = opts(inside(opts));
        gap = min(dist(opts, cop(1)), dist(opts, cop(end)));
        if max(gap) > 0
            opts = opts(gap == max(gap));
            thief = opts(randi(numel(opts)));
        end
        seen = [seen dist(cop, thief)];
    end
end
figure
bar([sum(seen==1) sum(seen==2) sum(seen==3) sum(seen==4) sum(seen==5) sum(seen>=6)])
