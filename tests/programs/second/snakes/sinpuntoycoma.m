% ejercicio 2
clear
T = zeros(1,70);
T([4 9 29 34 46]) = 3;
T([8 19 38 50 60]) = -3;
m = randperm(2);
empieza = m(1)
P = [0 0];
H = [];   % quien tiro cada vez
j = empieza;
for k = 1:1000
    P(j) = P(j) + randi(6);
    P(j) = P(j) + T(P(j));
    H = [H j];
    if P(j) >= 64
        break
    end
    j = 3 - j;
end
jugadas_jugador1 = sum(H == 1)
jugadas_jugador2 = sum(H == 2)
ganador = j
