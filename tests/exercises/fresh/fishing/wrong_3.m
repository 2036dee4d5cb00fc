% Tarea: pesca
L = input('Numero de lances: ');
M = input('Peso minimo (kg): ');
G = 0; D = 0; S = 0;
for i = 1:L
    if rand < 0.4
        w = 0.2 + 3.0*rand;
        if w >= M
            G = G + 1;
            S = S + w;
            fprintf('Lance %d: pez de %.2f kg, se guarda\n', i, w);
        else
            D = D + 1;
            fprintf('Lance %d: pez de %.2f kg, se devuelve\n', i, w);
        end
    else
        fprintf('Lance %d: nada\n', i);
    end
end
P = 0;
if G > 0
    P = S/G;
end
fprintf('Total guardados: %d\n', G);
fprintf('Total devueltos: %d\n', D);
fprintf('Peso promedio: %.2f\n', P);
