clc; clear all; close all;
% Escaleras y serpientes
A=0; B=0; nA=0; nB=0;
turno=round(rand)+1;
disp(['Comienza el jugador ' num2str(turno)])
while A<64 & B<64
    dado=ceil(6*rand);
    switch turno
        case 1
            A=A+dado; nA=nA+1;
            switch A
                case {4,9,29,34,46}
                    A=A+3;
                case {8,19,38,50,60}
                    A=A-3;
            end
            turno=2;
        case 2
            B=B+dado; nB=nB+1;
            switch B
                case {4,9,29,34,46}
                    B=B+3;
                case {8,19,38,50,60}
                    B=B-3;
            end
            turno=1;
    end
end
disp('Numero de jugadas del jugador 1:')
disp(nA)
disp('Numero de jugadas del jugador 2:')
disp(nB)
if A>=64
    disp('El ganador es el jugador 1')
else
    disp('El ganador es el jugador 2')
end
