% Montacargas
operario = input('Nombre del operario: ', 's');
C = input('Capacidad (kg): ');
P = [];
caja = 25 + 15*(2*rand - 1);
while sum(P) + caja <= C
    P = [P caja];
    caja = 25 + 15*(2*rand - 1);
end
fprintf('%s subio %d cajas\n', operario, length(P));
fprintf('Peso total: %.1f kg\n', sum(P));
fprintf('Mas pesada: %.1f kg\n', max(P));
fprintf('Mas liviana: %.1f kg\n', min(P));
