% Notas de clase
v = [];
x = input('Dame una nota (-1 para salir): ');
while x ~= -1
    v = [v x];
    x = input('Dame una nota (-1 para salir): ');
end
if isempty(v)
    m = 0;
    alta = 0;
else
    m = mean(v);
    alta = max(v);
end
fprintf('Hay %d notas y %d aprobados\n', length(v), sum(v >= 5));
fprintf('La media vale %.2f y la mas alta es un %d\n', m, alta);
