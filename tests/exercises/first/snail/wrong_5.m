prof = input('Profundidad: ');
altura = 0;
dias = 0;
subido = 0;
fondo = 0;
while altura < prof
    s = randi(6);
    r = randi([0 2]);
    dias = dias + 1;
    subido = subido + s;
    altura = max(altura + s - r, 0);
    if altura == 0
        fondo = fondo + 1;
    end
end
fprintf('El caracol sale tras %d dias, subiendo %d metros.\n', dias, subido);
fprintf('Noches en el fondo: %d\n', fondo);
