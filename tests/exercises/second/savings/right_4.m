cuota = input('Deposito de cada mes: ');
p = input('Porcentaje de interes: ');
n = input('Plazo en meses: ');
T = zeros(n, 3);
s = 0;
for k = 1:n
    g = (s + cuota)*p/100;
    s = s + cuota + g + 25*(mod(k, 12) == 0);
    T(k, :) = [k g s];
end
fprintf('\n  mes    interes        saldo\n');
fprintf('%5d %10.4f %12.4f\n', T');
fprintf('Intereses ganados = %.4f\n', sum(T(:, 2)));
fprintf('Suma de depositos = %d\n', cuota*n);
fprintf('Saldo al final = %.4f\n', s);
