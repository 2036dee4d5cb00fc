clc
clear
n = input('Cuantas veces lanza el anzuelo? ');
pmin = input('Peso minimo en kilos? ');
pica = rand(1, n) > 0.6;
pesos = 0.2 + 2.8 * rand(1, n);
cesta = [];
agua = 0;
for k = 1:n
    if pica(k)
        if pesos(k) < pmin
            agua = agua + 1;
        else
            cesta = [cesta pesos(k)];
        end
    end
end
if isempty(cesta)
    media = 0;
else
    media = mean(cesta);
end
disp(['En la cesta: ' num2str(length(cesta))])
disp(['Devueltos al agua: ' num2str(agua)])
disp(['Media de peso: ' num2str(media, '%.3f')])
