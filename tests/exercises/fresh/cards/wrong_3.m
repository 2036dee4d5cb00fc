limite = input('Con cuantos puntos se planta? ');
suma = 0;
cont = 0;
while suma < limite
    carta = randi([1 12]);
    if carta > 7
        suma = suma + 0.5;
    else
        suma = suma + carta;
    end
    cont = cont + 1;
end
disp(['Puntos obtenidos: ', num2str(suma)])
disp(['Cartas usadas: ', num2str(cont)])
if suma < 7.5
    disp('Jugador plantado')
elseif suma > 7.5
    disp('Jugador pasado')
else
    disp('Puntaje exacto')
end
