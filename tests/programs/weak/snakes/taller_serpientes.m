clc
clear all
premio=[4 9 29 34 46];
retro=[8 19 38 50 60];
A=0; B=0; nA=0; nB=0;
m=randi([1 2]);
fprintf('Comienza el jugador %d\n',m)
while A<64 && B<64
    dado=randi([1 6]);
    if m==1
        A=A+dado; nA=nA+1;
        if A==premio
            A=A+3;
        elseif any(A==retro)
            A=A-3;
        end
        fprintf('Jugador 1 saca %d, posicion %d\n',dado,A)
        m=2;
    else
        B=B+dado; nB=nB+1;
        if B==premio
            B=B+3;
        elseif any(B==retro)
            B=B-3;
        end
        fprintf('Jugador 2 saca %d, posicion %d\n',dado,B)
        m=1;
    end
end
fprintf('El jugador 1 jugo %d veces\n',nA)
fprintf('El jugador 2 jugo %d veces\n',nB)
if A>=64
    disp('Gano el jugador 1')
else
    disp('Gano el jugador 2')
end
