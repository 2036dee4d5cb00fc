% Juego de craps
clear
p = sum(randi(6, 1, 2));
k = 1;
if any(p == [7 11])
    g = true;
elseif any(p == [2 3 12])
    g = false;
else
    t = sum(randi(6, 1, 2));
    k = 2;
    while t ~= p && t ~= 7
        t = sum(randi(6, 1, 2));
        k = k + 1;
    end
    g = t == p;
end
if g
    disp('Has ganado')
else
    disp('Has perdido')
end
fprintf('Primera suma = %d, numero de tiradas = %d\n', p, k)
