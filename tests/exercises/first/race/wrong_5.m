pista = input('Cuantos metros mide la pista? ');
can = 0;
ave = 0;
turnos = 0;
descansos = 0;
while can < pista && ave < pista
    ave = ave + 1 + randi(3);
    dado = floor(6*rand) + 1;
    if dado <= 2
        descansos = descansos + 1;
    elseif dado == 6
        can = can - 2;
    else
        can = can + 7;
    end
    turnos = turnos + 1;
end
disp(['Turnos: ' num2str(turnos)])
disp(['El canguro descanso ' num2str(descansos) ' veces'])
if can == ave
    disp('Empataron')
elseif can > ave
    disp('Vence el canguro')
else
    disp('Vence el avestruz')
end
