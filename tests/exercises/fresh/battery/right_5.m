% Dron repartidor
clear
C0 = input('Carga inicial: ');
c1 = input('Consumo del primer viaje: ');
C = C0;
consumos = c1:2:200;
n = 0;
for k = 1:length(consumos)
    if C - consumos(k) < 10
        break;
    end
    C = C - consumos(k);
    n = k;
    if mod(k, 3) == 0
        C = C + 4;
    end
end
fprintf('Numero de viajes      : %d\n', n);
fprintf('Carga al terminar     : %d\n', C);
fprintf('Consumo medio         : %.4f\n', mean(consumos(1:n)));
fprintf('Porcentaje de carga   : %.4f %%\n', 100*C/C0);
