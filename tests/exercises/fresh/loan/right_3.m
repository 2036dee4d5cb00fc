clear all
D = input('Prestamo (euros): ');
r = input('Interes mensual (%): ') / 100;
C = input('Cuota (euros): ');
pagos = [];
while D > 0
    D = D * (1 + r);
    if mod(length(pagos) + 1, 12) == 0
        D = D + 15;
    end
    pagos(end+1) = min(C, D);
    D = D - pagos(end);
end
fprintf('Numero de meses: %d\n', length(pagos));
fprintf('Pago final: %.4f\n', pagos(end));
fprintf('Suma de todos los pagos: %.4f\n', sum(pagos));
