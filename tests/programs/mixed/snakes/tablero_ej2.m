premios = [4 9 29 34 46];
castigos = [8 19 38 50 60];
pos = zeros(1,2); cont = zeros(1,2);
j = randi([1 2]);
while true
    d = randi([1 6]);
    pos(j) = pos(j) + d;
    cont(j) = cont(j) + 1;
    if pos(j) == premios
        pos(j) = pos(j) + 3;
    elseif pos(j) == castigos
        pos(j) = pos(j) - 3;
    end
    fprintf('Jugador %d: saca %d, llega a %d\n', j, d, pos(j));
    if pos(j) >= 64, break; end
    j = mod(j,2) + 1;
end
fprintf('Gano el jugador %d\n', j);
fprintf('Jugador 1 tiro %d veces, jugador 2 tiro %d veces\n', cont);
