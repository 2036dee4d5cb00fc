clear all
clc
g=0; f=0;
for i=1:5
    D=0; C=0; I=0;
    z=input('Ingrese la zona: ');
    a=randi([1,6]);
    if z==a
        disp('Tapo el arquero')
        f=f+1;
    else
        disp('Gol')
        g=g+1;
        if z==1 || z==6
            D=D+1;
        elseif z==2 || z==5
            C=C+1;
        else
            I=I+1;
        end
    end
end
fprintf('Goles: %d\n',g)
fprintf('Fallados: %d\n',f)
fprintf('Goles a la derecha: %d\n',D)
fprintf('Goles al centro: %d\n',C)
fprintf('Goles a la izquierda: %d\n',I)
