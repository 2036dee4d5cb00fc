%% Escaleras y serpientes
clc; clear all; close all;
J1=0; J2=0; n1=0; n2=0;
turno=randi([1 2]);
disp(['Inicia el jugador ' num2str(turno)])
while J1<64 && J2<64
    dado=randi([1 6]);
    if turno==1
        J1=J1+dado;
        n1=n1+1;
        switch J1
            case {4,9,29,34,46}
                J1=J1+3;
            case {8,19,38,50,60}
                J1=J1-3;
        end
        turno=2;
    else
        J2=J2+dado;
        n2=n2+1;
        switch J2
            case {4,9,29,34,46}
                J2=J2+3;
            case {8,19,38,50,60}
                J2=J2-3;
        end
        turno=1;
    end
end
disp('Veces que jugo el jugador 1:')
disp(n1)
disp('Veces que jugo el jugador 2:')
disp(n2)
if J1>=64
    disp('GANO EL JUGADOR 1')
else
    disp('GANO EL JUGADOR 2')
end
