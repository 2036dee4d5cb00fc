clear; clc
lim = input('Limite del jugador: ');
pts = 0;
nc = 0;
while pts < lim
    if rand < 0.3
        v = 0.5;
    else
        v = randi(7);
    end
    nc = nc + 1;
    pts = pts + v;
    fprintf('Carta %d: vale %g\n', nc, v);
end
if pts > 7.5
    r = 'pasado';
elseif pts == 7.5
    r = 'exacto';
else
    r = 'plantado';
end
fprintf('Sacaste %d cartas, sumaste %.1f puntos. Resultado: %s\n', nc, pts, r);
