function pintar(M, N, pol, lad)
[C, F] = meshgrid(1:N, 1:M);
T = zeros(M, N) + 53;
for k = 1:size(pol, 1)
    T(abs(F - pol(k,1)) + abs(C - pol(k,2)) == 1) = 60;
end
T(lad(1), lad(2)) = 100;
color = [0 25];
for k = 1:size(pol, 1)
    T(pol(k,1), pol(k,2)) = color(k);
end
imagesc(T, [0 100]); colormap('jet'); axis equal tight; pause(0.05);
end
