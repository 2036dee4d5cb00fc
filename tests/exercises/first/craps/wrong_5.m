clc
tiradas = 0;
fin = 0;
while fin == 0
    s = floor(rand*6) + 1 + floor(rand*6) + 1;
    tiradas = tiradas + 1;
    if tiradas == 1
        punto = s;
        if s == 7 || s == 11
            fin = 1;
        elseif s == 2 || s == 3 || s == 12
            fin = 2;
        end
    elseif s == punto || s == 11
        fin = 1;
    elseif s == 7
        fin = 2;
    end
end
fprintf('Tirada inicial: %d\n', punto);
if fin == 1
    fprintf('Partida ganada con %d tiradas\n', tiradas);
else
    fprintf('Partida perdida con %d tiradas\n', tiradas);
end
