% Juego del puente y el pozo
clear; clc;
x = 0;
turnos = 0; nreb = 0; npozo = 0; s = 0;
while x ~= 25
    d = ceil(6*rand);
    turnos = turnos + 1;
    s = (s + 1) * (d == 6);
    if s == 3
        x = 0;
        s = 0;
    else
        x = x + d;
    end
    if x > 25
        sobra = x - 25;
        x = 25 - sobra;
        nreb = nreb + 1;
    elseif x == 7
        x = 14;
    elseif x == 18
        x = 9;
        npozo = npozo + 1;
    end
end
disp('Veces que cayo en el pozo:')
disp(npozo)
disp('Veces que reboto:')
disp(nreb)
disp('Total de lanzamientos:')
disp(turnos)
