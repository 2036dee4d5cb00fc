% prestamo de la moto
deuda = input('Dame el importe del prestamo: ');
tasa = input('Dame el interes mensual: ');
cuota = input('Dame la cuota: ');
mes = 0;
total = 0;
while deuda > 0
    deuda = deuda + deuda*tasa/100;
    if rem(mes, 12) == 0
        deuda = deuda + 15;
    end
    if deuda > cuota
        p = cuota;
    else
        p = deuda;
    end
    deuda = deuda - p;
    total = total + p;
    mes = mes + 1;
end
fprintf('Meses pagando: %d\nUltimo pago: %.2f\nTotal pagado: %.2f\n', mes, p, total);
