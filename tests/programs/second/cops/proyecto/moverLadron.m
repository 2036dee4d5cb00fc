function lad = moverLadron(pol, lad, M, N)
% escoge al azar entre las casillas mas alejadas del policia mas cercano
v = vecinos(lad, M, N);
d = zeros(1, size(v, 1));
for k = 1:size(v, 1)
    d(k) = min(abs(pol(:,1) - v(k,1)) + abs(pol(:,2) - v(k,2)));
end
if max(d) > 0
    buenas = find(d == max(d));
    lad = v(buenas(randi(length(buenas))), :);
end
end
