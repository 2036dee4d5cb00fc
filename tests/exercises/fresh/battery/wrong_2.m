bat_ini = input('Dame la carga de la bateria: ');
cons = input('Dame el consumo del primer viaje: ');
bat = bat_ini;
viajes = 0;
suma = 0;
while bat - cons >= 10
    bat = bat - cons;
    viajes = viajes + 1;
    cons = cons + 2;
    suma = suma + cons;
    if rem(viajes, 3) == 0
        bat = bat + 4;
    end
end
disp(['Viajes: ' num2str(viajes)])
disp(['Bateria final: ' num2str(bat)])
disp(['Promedio: ' num2str(suma/viajes)])
disp(['Porcentaje: ' num2str(bat/bat_ini*100)])
