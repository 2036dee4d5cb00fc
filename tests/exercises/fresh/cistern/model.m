% El aljibe de la finca
CAPACIDAD = 70;
RIEGO = 2.5;

estacion = input('Estacion (seca/humeda): ', 's');
volumen = input('Volumen inicial: ');
if strcmp(estacion, 'seca')
    p = 0.2;
else
    p = 0.4;
end

lluvia = 0;
escasez = 0;
for dia = 1:15
    if rand < p
        lluvia = lluvia + 1;
        volumen = min(CAPACIDAD, volumen + 4 + 8*rand);
    end
    if volumen < RIEGO
        escasez = escasez + 1;
        volumen = 0;
    else
        volumen = volumen - RIEGO;
    end
end

fprintf('Dias de lluvia: %d\n', lluvia);
fprintf('Dias de escasez: %d\n', escasez);
fprintf('Volumen final: %.2f\n', volumen);
