c = input('Cuota mensual: ');
r = input('Interes mensual en %: ');
n = input('Meses: ');
saldo = 0;
suma = 0;
disp('Mes   Interes   Saldo');
for m = 1:n
    interes = saldo*r/100;
    saldo = saldo + c + interes;
    suma = suma + interes;
    if mod(m, 12) == 0
        saldo = saldo + 25;
    end
    fprintf('%3d %9.2f %9.2f\n', m, interes, saldo);
end
fprintf('Total depositado: %.2f\n', c*n);
fprintf('Total de intereses: %.2f\n', suma);
fprintf('Saldo final: %.2f\n', saldo);
