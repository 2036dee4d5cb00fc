m = input('filas: '); n = input('columnas: '); p = input('policias: ');
for i = 1:p
    poli(i).f = randi(m); poli(i).c = randi(n);
end
rf = randi(m); rc = randi(n);
hist6 = [0 0 0 0 0 0]; termino = 0;
while termino == 0
    for i = 1:p
        Z = 53*ones(m,n);
        for a = 1:m
            for b = 1:n
                if abs(a-poli(i).f) + abs(b-poli(i).c) == 1, Z(a,b) = 60; end
            end
        end
        Z(rf,rc) = 100;
        for j = 1:p, Z(poli(j).f, poli(j).c) = 25*(j-1); end
        figure(1); imagesc(Z); caxis([0 100]); colormap(jet);
        while 1
            t = input(['policia ' num2str(i) ' (n s e o q): '], 's');
            if strcmp(t,'n') && poli(i).f > 1, poli(i).f = poli(i).f - 1; break
            elseif strcmp(t,'s') && poli(i).f < m, poli(i).f = poli(i).f + 1; break
            elseif strcmp(t,'e') && poli(i).c < n, poli(i).c = poli(i).c + 1; break
            elseif strcmp(t,'o') && poli(i).c > 1, poli(i).c = poli(i).c - 1; break
            elseif strcmp(t,'q'), termino = 2; break
            end
            disp('no vale')
        end
        if termino == 0 && poli(i).f == rf && poli(i).c == rc
            termino = 1; disp(['lo agarro el policia ' num2str(i)])
        end
        if termino, break; end
    end
    if termino == 0
        op = [rf-1 rc; rf+1 rc; rf rc+1; rf rc-1]; mx = 0;
        for j = 1:4
            d = min(abs([poli.f]-op(j,1)) + abs([poli.c]-op(j,2)));
            if op(j,1)>0 && op(j,1)<=m && op(j,2)>0 && op(j,2)<=n && d > mx
                mx = d; rf = op(j,1); rc = op(j,2);
            end
        end
    end
    if termino ~= 2
        for d = abs([poli.f]-rf) + abs([poli.c]-rc)
            if d >= 6, hist6(6) = hist6(6) + 1; elseif d > 0, hist6(d) = hist6(d) + 1; end
        end
    end
end
figure(2); bar(hist6)
