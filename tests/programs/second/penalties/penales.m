clc
clear
g=0; f=0; d=0; c=0; iz=0;
for k=1:5
    fprintf('Tiro numero %d\n',k)
    u=input('Elija zona del 1 al 6: ');
    p=randi(6);
    if u==p
        disp('FALLO')
        f=f+1;
    else
        disp('GOL')
        g=g+1;
        switch u
            case {1,6}
                d=d+1;
            case {2,5}
                c=c+1;
            case {3,4}
                iz=iz+1;
        end
    end
end
fprintf('Goles: %d\nFallas: %d\n',g,f)
fprintf('Hubo %d goles a la derecha, %d al centro y %d a la izquierda\n',d,c,iz)
if d>=c && d>=iz
    disp('La mayoria de goles entro por la derecha')
elseif c>=iz
    disp('La mayoria de goles entro por el centro')
else
    disp('La mayoria de goles entro por la izquierda')
end
if d==0
    disp('No hubo goles por la derecha')
elseif c==0
    disp('No hubo goles por el centro')
elseif iz==0
    disp('No hubo goles por la izquierda')
end
