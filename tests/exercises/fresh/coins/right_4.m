clear; clc
lados = {'sello', 'cara'};
R = input('Cantidad de rondas: ');
ok = zeros(1, R);
rachas = zeros(1, R + 1);
for t = 1:R
    p = input('Escriba cara o sello: ', 's');
    m = lados{round(rand) + 1};
    ok(t) = strcmpi(p, m);
    if ok(t) == 1
        rachas(t + 1) = rachas(t) + 1;
    end
end
if all(ok)
    categ = 'ADIVINO';
elseif sum(ok) >= R/2
    categ = 'APRENDIZ';
else
    categ = 'NOVATO';
end
fprintf('Efectividad: %.1f %%   Mejor racha: %d   Categoria: %s\n', 100*mean(ok), max(rachas), categ);
