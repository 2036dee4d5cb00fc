clear
pos1 = 0; pos2 = 0;
cont1 = 0; cont2 = 0;
turno = floor(rand*2) + 1;
disp(['Parte el jugador ', num2str(turno)])
while pos1 < 64 && pos2 < 64
    input('Presione enter para lanzar el dado', 's');
    d = floor(rand*6) + 1;
    if turno == 1
        pos1 = pos1 + d;
        cont1 = cont1 + 1;
        if ismember(pos1, [4 9 29 34 46]), pos1 = pos1 + 3; end
        if ismember(pos1, [8 19 38 50 60]), pos1 = pos1 - 3; end
        disp(['Jugador 1 obtuvo ', num2str(d), ' y quedo en ', num2str(pos1)])
        turno = 2;
    else
        pos2 = pos1 + d;
        cont2 = cont2 + 1;
        if ismember(pos2, [4 9 29 34 46]), pos2 = pos2 + 3; end
        if ismember(pos2, [8 19 38 50 60]), pos2 = pos2 - 3; end
        disp(['Jugador 2 obtuvo ', num2str(d), ' y quedo en ', num2str(pos2)])
        turno = 1;
    end
end
disp(['Lanzamientos jugador 1: ', num2str(cont1)])
disp(['Lanzamientos jugador 2: ', num2str(cont2)])
if pos1 >= 64
    disp('El ganador es el jugador 1')
else
    disp('El ganador es el jugador 2')
end
