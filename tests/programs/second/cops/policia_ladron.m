clc; clear; close all
M=input('Numero de filas: ');
N=input('Numero de columnas: ');
P=input('Numero de policias (1 o 2): ');
ok=0;
while ok==0
    f1=randi(M); c1=randi(N);
    f2=randi(M); c2=randi(N);
    fl=randi(M); cl=randi(N);
    ok=1;
    if abs(f1-fl)+abs(c1-cl)<2
        ok=0;
    end
    if P==2 && (abs(f2-fl)+abs(c2-cl)<2 || (f1==f2 && c1==c2))
        ok=0;
    end
end
if P==1
    f2=-100; c2=-100;
end
h=zeros(1,6);
fin=0;
figure(1)
while 1
    A=53*ones(M,N);
    if fin==0
        if f1>1, A(f1-1,c1)=60; end
        if f1<M, A(f1+1,c1)=60; end
        if c1>1, A(f1,c1-1)=60; end
        if c1<N, A(f1,c1+1)=60; end
        if P==2
            if f2>1, A(f2-1,c2)=60; end
            if f2<M, A(f2+1,c2)=60; end
            if c2>1, A(f2,c2-1)=60; end
            if c2<N, A(f2,c2+1)=60; end
        end
    end
    A(fl,cl)=100;
    A(f1,c1)=0;
    if P==2
        A(f2,c2)=25;
    end
    imagesc(A,[0 100]); colormap(jet)
    if fin>0
        break
    end
    % policia 1
    while sum([f1>1 f1<M c1>1 c1<N])>(abs(f1-f2)+abs(c1-c2)==1)
        t=input('Policia 1 (n,s,e,o,q): ','s');
        a=f1; b=c1;
        if strcmp(t,'n'), a=f1-1;
        elseif strcmp(t,'s'), a=f1+1;
        elseif strcmp(t,'e'), b=c1+1;
        elseif strcmp(t,'o'), b=c1-1;
        elseif strcmp(t,'q'), fin=3; break
        else
            disp('Letra incorrecta'); continue
        end
        if a<1 || a>M || b<1 || b>N
            disp('Te sales del tablero')
        elseif a==f2 && b==c2
            disp('Ahi esta el otro policia')
        else
            f1=a; c1=b; break
        end
    end
    if f1==fl && c1==cl
        fin=1;
    end
    % policia 2
    while P==2 && fin==0 && sum([f2>1 f2<M c2>1 c2<N])>(abs(f1-f2)+abs(c1-c2)==1)
        t=input('Policia 2 (n,s,e,o,q): ','s');
        a=f2; b=c2;
        if strcmp(t,'n'), a=f2-1;
        elseif strcmp(t,'s'), a=f2+1;
        elseif strcmp(t,'e'), b=c2+1;
        elseif strcmp(t,'o'), b=c2-1;
        elseif strcmp(t,'q'), fin=3; break
        else
            disp('Letra incorrecta'); continue
        end
        if a<1 || a>M || b<1 || b>N
            disp('Te sales del tablero')
        elseif a==f1 && b==c1
            disp('Ahi esta el otro policia')
        else
            f2=a; c2=b; break
        end
    end
    if fin==3
        break
    end
    if f2==fl && c2==cl
        fin=2;
    end
    % ladron
    if fin==0
        op=[fl-1 cl; fl+1 cl; fl cl+1; fl cl-1];
        mejor=0;
        for i=1:4
            if op(i,1)>=1 && op(i,1)<=M && op(i,2)>=1 && op(i,2)<=N
                d=min(abs(op(i,1)-f1)+abs(op(i,2)-c1),abs(op(i,1)-f2)+abs(op(i,2)-c2));
                if d>mejor
                    mejor=d; fl=op(i,1); cl=op(i,2);
                end
            end
        end
    end
    d1=min(abs(f1-fl)+abs(c1-cl),6);
    if d1>0, h(d1)=h(d1)+1; end
    d2=min(abs(f2-fl)+abs(c2-cl),6);
    if P==2 && d2>0, h(d2)=h(d2)+1; end
end
if fin==3
    disp('Juego terminado por el usuario')
else
    fprintf('El policia %d atrapo al ladron\n',fin)
end
figure(2)
bar(h)
xlabel('Distancia'); ylabel('Veces')
