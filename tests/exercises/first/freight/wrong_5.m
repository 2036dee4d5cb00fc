clear
cap = input('Ingrese la capacidad en kilos: ');
n = 0;
T = 0;
while true
    m = 10 + 40*rand();
    if T + m > cap
        break;
    end
    n = n + 1;
    masas(n) = m;
    T = T + m;
end
disp(['Cajas: ', num2str(n)]);
disp(['Peso cargado: ', num2str(T, '%.2f')]);
disp(['Peso de la mas liviana: ', num2str(min(masas), '%.2f')]);
disp(['Peso de la mas pesada: ', num2str(max(masas), '%.2f')]);
