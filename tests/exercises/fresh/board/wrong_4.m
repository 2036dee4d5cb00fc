casilla = 0;
lanzamientos = 0;
rebotes = 0;
seises = 0;
caidas = 0;
while casilla < 25
    dado = randi(6);
    lanzamientos = lanzamientos + 1;
    if dado == 6
        seises = seises + 1;
    end
    if seises == 3
        casilla = 0;
        seises = 0;
    else
        casilla = casilla + dado;
        if casilla > 25
            casilla = 50 - casilla;
            rebotes = rebotes + 1;
        end
        switch casilla
            case 7
                casilla = 14;
            case 18
                casilla = 9;
                caidas = caidas + 1;
        end
    end
end
fprintf('Partida terminada en %d lanzamientos.\n', lanzamientos);
fprintf('Hubo %d rebotes y %d caidas al pozo.\n', rebotes, caidas);
