tablero = zeros(1, 64);
tablero([4 9 29 34 46]) = 3;
tablero([8 19 38 50 60]) = -3;
pos = [0 0];
k = 1;
while max(pos) <= 64
    d = randi([1 6]);
    pos(k) = pos(k) + d;
    pos(k) = pos(k) + tablero(pos(k));
    disp(['Jugador ' num2str(k) ' dado ' num2str(d) ' casilla ' num2str(pos(k))])
    k = mod(k, 2) + 1;
end
disp('Fin del juego')
