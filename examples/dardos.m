% Model for dardos.md, with --inputs 3..10
dardos = input('Número de dardos: ');
aciertos = 0;
mejor = Inf;
for k = 1:dardos
    x = 2 * rand() - 1;
    y = 2 * rand() - 1;
    distancia = sqrt(x^2 + y^2);
    aciertos = aciertos + (distancia <= 1);
    mejor = min(mejor, distancia);
end
fprintf('Aciertos: %d\n', aciertos);
fprintf('Mejor distancia: %.3f\n', mejor);
if aciertos == dardos
    fprintf('Medalla: oro\n');
elseif 2 * aciertos >= dardos
    fprintf('Medalla: plata\n');
else
    fprintf('Medalla: ninguna\n');
end
