function [pol, lad] = ubicar(M, N, P)
repetir = true;
while repetir
    lad = ceil(rand(1,2) .* [M N]);
    pol = ceil(rand(P,2) .* [M N]);
    repetir = any(sum(abs(pol - lad), 2) < 2);
    if P == 2 && all(pol(1,:) == pol(2,:))
        repetir = true;
    end
end
end
