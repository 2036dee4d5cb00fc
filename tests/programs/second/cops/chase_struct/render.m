function render(g, waiting)
img = 53 * ones(g.M, g.N);
for k = waiting
    e = exits(g, g.cop(k,:));
    img(sub2ind(size(img), e(:,1), e(:,2))) = 60;
end
img(g.thief(1), g.thief(2)) = 100;
shade = [0 25];
for k = 1:g.P
    img(g.cop(k,1), g.cop(k,2)) = shade(k);
end
clf
imagesc(img, [0 100])
colormap(jet(101))
axis image
end
