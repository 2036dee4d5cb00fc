clc
est = input('Estacion, seca o humeda: ', 's');
x = input('Volumen de partida: ');
p = 0.4;
if strcmpi(est, 'seca')
    p = 0.2;
end
c1 = 0; c2 = 0;
for t = 1:15
    if rand() < p
        c1 = c1 + 1;
        x = x + 4 + 12*rand();
        if x > 70
            x = 70;
        end
    end
    if x >= 2.5
        x = x - 2.5;
    else
        c2 = c2 + 1;
        x = 0;
    end
end
fprintf('Llovio en %d dias\n', c1)
fprintf('Hubo escasez en %d dias\n', c2)
fprintf('Sobran %.2f metros cubicos\n', x)
