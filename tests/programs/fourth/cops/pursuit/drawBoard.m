function A = drawBoard(sz, police, robber)
A = 53 * ones(sz);
for c = 1:size(police, 1)
    r = police(c,1); k = police(c,2);
    A(max(r-1,1):min(r+1,sz(1)), k) = 60;
    A(r, max(k-1,1):min(k+1,sz(2))) = 60;
end
A(robber(1), robber(2)) = 100;
for c = 1:size(police, 1)
    A(police(c,1), police(c,2)) = 25 * (c == 2);
end
imagesc(A, [0 100]); colormap(jet); axis image; drawnow
end
