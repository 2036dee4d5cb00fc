goles = 0; fallas = 0; d = 0; c = 0; iz = 0;
for i = 1:5
    z = input('Zona del pateador: ');
    a = randi([1,6]);
    fprintf('Zona del arquero: %d\n', a);
    if z == a
        disp('GOL')
        goles = goles + 1;
        d = d + (z==1 || z==6);
        c = c + (z==2 || z==5);
        iz = iz + (z==3 || z==4);
    else
        disp('FALLO')
        fallas = fallas + 1;
    end
end
fprintf('Goles: %d\nFallos: %d\nDerecha: %d\nCentro: %d\nIzquierda: %d\n', goles, fallas, d, c, iz);
if d > c && d > iz, disp('Mas goles por la derecha'); end
if c > d && c > iz, disp('Mas goles por el centro'); end
if iz > d && iz > c, disp('Mas goles por la izquierda'); end
if d == 0, disp('Sin goles por la derecha'); end
if c == 0, disp('Sin goles por el centro'); end
if iz == 0, disp('Sin goles por la izquierda'); end
