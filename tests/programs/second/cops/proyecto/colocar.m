function [pol, lad] = colocar(M, N, P)
repetir = true;
while repetir
    lad = [randi(M) randi(N)];
    pol = [randi(M, P, 1) randi(N, P, 1)];
    repetir = P == 2 && isequal(pol(1,:), pol(2,:));
    for i = 1:P
        if sum(abs(pol(i,:) - lad)) < 2
            repetir = true;
        end
    end
end
end
