function dibujar(M, N, pol, lad)
T = zeros(M, N) + 53;
valor = [0 25];
T(lad(1), lad(2)) = 100;
for i = 1:size(pol, 1)
    T(pol(i,1), pol(i,2)) = valor(i);
end
if any(T(:) == 100)
    for i = 1:size(pol, 1)
        v = vecinos(pol(i,:), M, N);
        for k = 1:size(v, 1)
            if T(v(k,1), v(k,2)) == 53
                T(v(k,1), v(k,2)) = 60;
            end
        end
    end
end
imagesc(T, [0 100]);
colormap('jet');
end
