goles = 0; errados = 0;
der = 0; cen = 0; izq = 0;
for penal = 1:5
    fprintf('\nPENAL %d\n', penal);
    x = input('Donde quiere patear?: ');
    y = randi(6);
    if x == y
        errados = errados + 1;
        disp('Atajada');
    else
        goles = goles + 1;
        disp('Goool');
        switch x
            case {1, 6}
                der = der + 1;
            case {2, 5}
                cen = cen + 1;
            case {3, 4}
                izq = izq + 1;
        end
    end
end
fprintf('Hizo %d goles y fallo %d penales\n', goles, errados);
fprintf('Derecha: %d goles\nCentro: %d goles\nIzquierda: %d goles\n', der, cen, izq);
if der > cen > izq
    disp('Hizo mas goles por la derecha');
elseif cen > der > izq
    disp('Hizo mas goles por el centro');
else
    disp('Hizo mas goles por la izquierda');
end
if der == 0
    disp('No hizo goles por la derecha');
elseif cen == 0
    disp('No hizo goles por el centro');
elseif izq == 0
    disp('No hizo goles por la izquierda');
end
