clear all
close all
clc
% Escaleras y serpientes
A=0; B=0;
nA=0; nB=0;
moneda=round(rand)+1;
while A<64 & B<64
    if moneda==1
        dado=ceil(6*rand);
        A=A+dado;
        nA=nA+1;
        if A==4 | A==9 | A==29 | A==34 | A==46
            A=A+3;
        elseif A==8 | A==19 | A==38 | A==50 | A==60
            A=A-3;
        end
        moneda=2;
    else
        dado=ceil(6*rand);
        B=B+dado;
        nB=nB+1;
        if B==4 | B==9 | B==29 | B==34 | B==46
            B=B+3;
        elseif B==8 | B==19 | B==38 | B==50 | B==60
            B=B-3;
        end
        moneda=1;
    end
end
disp('El jugador A jugo estas veces:')
disp(nA)
disp('El jugador B jugo estas veces:')
disp(nB)
if A>=64
    disp('GANO EL JUGADOR A')
else
    disp('GANO EL JUGADOR B')
end
