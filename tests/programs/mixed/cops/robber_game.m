rows = input('Rows: '); cols = input('Columns: '); n = input('Cops: ');
while true
    C = [randi(rows,n,1) randi(cols,n,1)]; R = [randi(rows) randi(cols)];
    if all(abs(C(:,1)-R(1)) + abs(C(:,2)-R(2)) > 1) && (n == 1 || any(C(1,:) ~= C(2,:))), break; end
end
bins = zeros(1,6); state = 0;
while state == 0
    for k = 1:n
        G = ones(rows,cols)*53;
        for s = [-1 1 0 0; 0 0 -1 1]
            q = C(k,:) + s';
            if q(1)>0 && q(2)>0 && q(1)<=rows && q(2)<=cols, G(q(1),q(2)) = 60; end
        end
        G(R(1),R(2)) = 100;
        for j = 1:n, G(C(j,1),C(j,2)) = (j-1)*25; end
        figure(1); imagesc(G,[0 100]); colormap(jet); drawnow
        while true
            key = input(sprintf('Move cop %d (n, s, e, o = west, q = quit): ', k), 's');
            if strcmp(key,'q'), state = 2; break; end
            q = C(k,:) + [strcmp(key,'s')-strcmp(key,'n'), strcmp(key,'e')-strcmp(key,'o')];
            if ~ismember(q, C, 'rows'), C(k,:) = q; break; end
            disp('Try again')
        end
        if isequal(C(k,:), R), state = 1; fprintf('Caught by cop %d\n', k); end
        if state, break; end
    end
    if state == 0
        top = 0; old = R;
        for a = -1:1
            for b = -1:1
                q = old + [a b];
                d = min(abs(C(:,1)-q(1)) + abs(C(:,2)-q(2)));
                if (a ~= 0 || b ~= 0) && q(1)>0 && q(2)>0 && q(1)<=rows && q(2)<=cols && d > top
                    top = d; R = q;
                end
            end
        end
    end
    if state < 2
        for k = 1:n
            d = min(6, sum(abs(C(k,:) - R)));
            if d, bins(d) = bins(d) + 1; end
        end
    end
end
figure(2); bar(bins)
