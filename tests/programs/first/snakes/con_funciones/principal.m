% Programa principal
clear
orden = randperm(2);
turno = orden(1);
disp(['Comienza el jugador ' num2str(turno)])
p1 = 0; p2 = 0; veces1 = 0; veces2 = 0;
ganador = 0;
while ganador == 0
    if turno == 1
        p1 = avanzar(p1);
        veces1 = veces1 + 1;
        turno = 2;
    else
        p2 = avanzar(p2);
        veces2 = veces2 + 1;
        turno = 1;
    end
    if p1 >= 64
        ganador = 1;
    elseif p2 >= 64
        ganador = 2;
    end
end
veces1
veces2
ganador
