clear all
disp('JUEGO DE LA RULETA')
bolsa = input('Dinero con el que empieza: ');
ap = input('Dinero que apuesta: ');
maxi = bolsa;
buenas = 0;
i = 1;
while i < 6 && bolsa >= ap
    e = input('Digite par o impar: ', 's');
    num = randi([0, 36]);
    if rem(num, 2) == 0
        sale = 'par';
    else
        sale = 'impar';
    end
    if num ~= 0 && strcmpi(e, sale)
        bolsa = bolsa + ap;
        buenas = buenas + 1;
    else
        bolsa = bolsa - ap;
    end
    if bolsa > maxi
        maxi = bolsa;
    end
    i = i + 1;
end
disp('Rondas ganadas:'), disp(buenas)
disp('Saldo final:'), disp(bolsa)
disp('Saldo maximo:'), disp(maxi)
