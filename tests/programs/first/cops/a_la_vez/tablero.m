function tablero(M, N, pol, lad)
% uso un borde extra para no salirme de la matriz
G = 53 * ones(M+2, N+2);
f = real(pol) + 1; c = imag(pol) + 1;
for j = 1:length(pol)
    G([f(j)-1 f(j)+1], c(j)) = 60;
    G(f(j), [c(j)-1 c(j)+1]) = 60;
end
G(real(lad)+1, imag(lad)+1) = 100;
for j = 1:length(pol)
    G(f(j), c(j)) = 25*j - 25;
end
imagesc(G(2:M+1, 2:N+1), [0 100]);
colormap(jet); axis off
end
