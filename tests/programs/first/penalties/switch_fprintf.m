clear all; clc;
goles=0; fallas=0;
gd=0; gc=0; gi=0;
disp('| 3 | 2 | 1 |')
disp('| 4 | 5 | 6 |')
for n=1:5
    tiro=input('Elija la zona a la que va a patear: ');
    arquero=fix(rand*6)+1;
    if tiro==arquero
        fallas=fallas+1;
        disp('Tapado')
    else
        goles=goles+1;
        disp('Gol')
        switch tiro
            case {1,6}
                gd=gd+1;
            case {2,5}
                gc=gc+1;
            case {3,4}
                gi=gi+1;
        end
    end
end
fprintf('Se hicieron %d goles y se fallaron %d penales\n',goles,fallas)
fprintf('Por la derecha entraron %d, por el centro %d y por la izquierda %d\n',gd,gc,gi)
if gd>=gc && gd>=gi
    disp('El lado por donde ingresaron mas goles: derecha')
elseif gc>=gi
    disp('El lado por donde ingresaron mas goles: centro')
else
    disp('El lado por donde ingresaron mas goles: izquierda')
end
if gd==0
    disp('El lado por donde no ingresaron goles: derecha')
elseif gc==0
    disp('El lado por donde no ingresaron goles: centro')
elseif gi==0
    disp('El lado por donde no ingresaron goles: izquierda')
end
