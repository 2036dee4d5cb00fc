% el historial se guarda en una matriz: jugador, dado, casilla
rng('shuffle');
destino = 1:75;
destino([4 9 29 34 46]) = [4 9 29 34 46] + 3;
destino([8 19 38 50 60]) = [8 19 38 50 60] - 3;
x = zeros(1,2);
H = [];
moneda = randi([1,2],1,1);
for i = moneda:1000
    j = 2 - rem(i,2);
    d = randi(6,1);
    x(j) = destino(x(j) + d);
    H = [H; j d x(j)];
    if x(j) > 64
        break;
    end
end
disp('  Jugador  Dado  Casilla');
disp(H);
jugadas_jugador1 = sum(H(:,1) == 1)
jugadas_jugador2 = sum(H(:,1) == 2)
ganador = H(end,1)
