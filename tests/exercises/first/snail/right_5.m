% Practica 4 - caracol
clear; clc;
H = input('Introduce la profundidad del pozo: ');
y = 0; n = 0; m = 0; f = 0;
while y < H
    n = n + 1;
    a = ceil(6*rand);
    y = y + a;
    m = m + a;
    if y >= H
        break
    end
    y = y - floor(3*rand);
    if y < 0
        y = 0;
    end
    f = f + (y == 0);
end
disp(['Ha tardado ', num2str(n), ' dias'])
disp(['Ha subido ', num2str(m), ' metros'])
disp(['Ha acabado en el fondo ', num2str(f), ' noches'])
