% Juego de la oca
clear
x = 0;
lanzamientos = 0;
rebotes = 0;
calaveras = 0;
while x ~= 20
    x = x + floor(6*rand) + 1;
    lanzamientos = lanzamientos + 1;
    if x > 20
        x = 40 - x;
        rebotes = rebotes + 1;
    end
    if x == 15
        calaveras = calaveras + 1;
        x = 0;
    elseif x == 6
        x = 12;
    end
end
lanzamientos
calaveras
rebotes
