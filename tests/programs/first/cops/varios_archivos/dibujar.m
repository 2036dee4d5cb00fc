function dibujar(M, N, pol, lad)
T = ones(M, N) * 53;
for i = 1:size(pol, 1)
    f = pol(i,1); c = pol(i,2);
    if f > 1, T(f-1,c) = 60; end
    if f < M, T(f+1,c) = 60; end
    if c > 1, T(f,c-1) = 60; end
    if c < N, T(f,c+1) = 60; end
end
T(lad(1), lad(2)) = 100;
T(pol(1,1), pol(1,2)) = 0;
if size(pol, 1) > 1
    T(pol(2,1), pol(2,2)) = 25;
end
figure(1);
imagesc(T, [0 100]);
colormap('jet');
end
