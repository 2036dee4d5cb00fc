clear
e = input('Que estacion es (seca/humeda)? ', 's');
V = input('Metros cubicos iniciales? ');
switch e
    case 'seca'
        umbral = 0.8;
    otherwise
        umbral = 0.6;
end
llueve = rand(1,15) > umbral;
aporte = (4 + (12-4)*rand(1,15)) .* llueve;
falta = zeros(1,15);
for k = 1:15
    V = min(V + aporte(k), 70) - 2.5;
    if V < 0
        falta(k) = 1;
        V = 0;
    end
end
fprintf('Volumen = %.4f, escasez = %d, lluvias = %d\n', V, sum(falta), sum(llueve));
