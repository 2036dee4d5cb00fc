function [pol, lad] = colocar(M, N, P)
repetir = true;
while repetir
    lad = [randi(M) randi(N)];
    pol = [randi(M, P, 1) randi(N, P, 1)];
    repetir = size(unique(pol, 'rows'), 1) < P;
    for k = 1:P
        repetir = repetir || norm(pol(k,:) - lad, 1) < 2;
    end
end
end
