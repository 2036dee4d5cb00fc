clc; clear;
ficha = 0; nr = 0; nc = 0;
for n = 1:30
    ficha = ficha + randi(6);
    if ficha > 20
        nr = nr + 1;
        ficha = 20 - (ficha - 20);
    end
    if ficha == 6
        ficha = 12;
    end
    if ficha == 15
        nc = nc + 1;
        ficha = 0;
    end
    if ficha == 20
        break
    end
end
fprintf('El dado se lanzo %d veces\n', n);
fprintf('La ficha reboto %d veces\n', nr);
fprintf('Cayo en la calavera %d veces\n', nc);
