clc
clear all
% TALLER 2 - Sebastian Villacis
g=0;nog=0;der=0;cen=0;izq=0;
for i=1:1:5
    x=input('Ingrese el sector al que va a patear: ');
    y=fix(rand*6)+1;
    if x==y
        disp('EL ARQUERO TAPO')
        nog=nog+1;
    else
        disp('GOL')
        g=g+1;
        if x==1||x==2
            der=der+1;
        elseif x==3||x==4
            izq=izq+1;
        elseif x==5||x==6
            cen=cen+1;
        end
    end
end
disp('Numero de goles:')
disp(g)
disp('Numero de penales fallados:')
disp(nog)
disp('Goles por la derecha:')
disp(der)
disp('Goles por el centro:')
disp(cen)
disp('Goles por la izquierda:')
disp(izq)
m=max([der,cen,izq]);
if m==der
    disp('Ingresaron mas goles por la derecha')
elseif m==cen
    disp('Ingresaron mas goles por el centro')
else
    disp('Ingresaron mas goles por la izquierda')
end
if der==0
    disp('No ingresaron goles por la derecha')
elseif cen==0
    disp('No ingresaron goles por el centro')
elseif izq==0
    disp('No ingresaron goles por la izquierda')
end
