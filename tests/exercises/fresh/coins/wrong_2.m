% adivina la moneda
n = input('Rondas: ');
a = 0;
r = 0;
rmax = 0;
for i = 1:n
    op = input('Su pronostico (cara/sello): ', 's');
    if randi(2) == 1
        mon = 'cara';
    else
        mon = 'sello';
    end
    disp(['La moneda dio ' mon])
    if strcmp(op, mon)
        a = a + 1;
        r = r + 1;
        rmax = max(r, rmax);
    else
        r = 0;
    end
end
porcentaje = a/n*100;
fprintf('Porcentaje de aciertos: %.2f\n', porcentaje)
fprintf('Racha mas larga: %d\n', rmax)
if porcentaje >= 50
    disp('Categoria: APRENDIZ')
elseif porcentaje == 100
    disp('Categoria: ADIVINO')
else
    disp('Categoria: NOVATO')
end
