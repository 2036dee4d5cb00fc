function lad = moverLadron(lad, pol, M, N)
% elige al azar entre las casillas que quedan mas lejos
op = lad + [-1 0; 1 0; 0 1; 0 -1];
valor = zeros(1, 4);
for k = 1:4
    if op(k,1) >= 1 && op(k,1) <= M && op(k,2) >= 1 && op(k,2) <= N
        valor(k) = min(sum(abs(pol - op(k,:)), 2));
    end
end
if max(valor) > 0
    buenas = find(valor == max(valor));
    lad = op(buenas(randi(length(buenas))), :);
end
end
