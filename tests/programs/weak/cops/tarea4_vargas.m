clc
M=input('filas: ');
N=input('columnas: ');
P=input('policias: ');
x1=1; y1=1; x2=1; y2=1; xl=1; yl=1;
while abs(x1-xl)+abs(y1-yl)<2 || abs(x2-xl)+abs(y2-yl)<2 || (x1==x2 && y1==y2)
    x1=randi(M); y1=randi(N);
    x2=randi(M); y2=randi(N);
    xl=randi(M); yl=randi(N);
end
while 1
    A=53*ones(M,N);
    A(xl,yl)=100;
    A(x1,y1)=0;
    if P==2
        A(x2,y2)=25;
    end
    imagesc(A,[0 100])
    colormap(jet)
    d=input('policia 1, mover (n,s,e,o) q=salir: ','s');
    if strcmp(d,'q')
        break
    elseif strcmp(d,'n') && x1>1
        x1=x1-1;
    elseif strcmp(d,'s') && x1<M
        x1=x1+1;
    elseif strcmp(d,'e') && y1<N
        y1=y1+1;
    elseif strcmp(d,'o') && y1>1
        y1=y1-1;
    end
    if x1==xl && y1==yl
        disp('el policia 1 atrapo al ladron')
        break
    end
    if P==2
        d=input('policia 2, mover (n,s,e,o) q=salir: ','s');
        if strcmp(d,'q')
            break
        elseif strcmp(d,'n') && x2>1
            x2=x2-1;
        elseif strcmp(d,'s') && x2<M
            x2=x2+1;
        elseif strcmp(d,'e') && y2<N
            y2=y2+1;
        elseif strcmp(d,'o') && y2>1
            y2=y2-1;
        end
        if x2==xl && y2==yl
            disp('el policia 2 atrapo al ladron')
            break
        end
    end
end
disp('fin del juego')
