% Ejercicio dardos
num = input('Introduzca el numero de dardos: ');
tot = 0; cen = 0; mal = 0;
for j = 1:num
    pos = rand(1, 2)*20 - 10;
    dis = norm(pos);
    if dis > 10
        mal = mal + 1;
    elseif dis > 6
        tot = tot + 1;
    elseif dis > 3
        tot = tot + 5;
    else
        tot = tot + 10;
        cen = 1;
    end
end
disp(['Numero de dianas: ' num2str(cen)]);
disp(['Puntuacion media: ' num2str(tot/num)]);
disp(['Dardos fallados (%): ' num2str(mal/num*100)]);
