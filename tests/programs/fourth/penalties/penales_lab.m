clc
clear
G=0;F=0;D=0;C=0;I=0;
for k=1:5
    t=input('Ingrese la zona a la que patea (1-6): ');
    p=fix(rand*6)+1;
    if t==p
        F=F+1;
        disp('Fallo')
    else
        G=G+1;
        disp('Gol')
        if t==1 || t==6
            D=D+1;
        elseif t==2 || t==5
            C=C+1;
        else
            I=I+1;
        end
    end
end
fprintf('Hizo %d goles y fallo %d\n',G,F)
fprintf('Hizo %d goles a la derecha, %d al centro y %d a la izquierda\n',D,C,I)
if D>=C && D>=I
    disp('La mayoria de goles fue a la derecha')
elseif C>=I
    disp('La mayoria de goles fue al centro')
else
    disp('La mayoria de goles fue a la izquierda')
end
if D==0
    disp('Ningun gol fue a la derecha')
elseif C==0
    disp('Ningun gol fue al centro')
elseif I==0
    disp('Ningun gol fue a la izquierda')
end
