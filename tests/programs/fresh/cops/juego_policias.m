%Juego de policias y ladron
%Nombre: Brayan Cardenas
clc
clear all
m=input('Ingrese el numero de filas: ');
n=input('Ingrese el numero de columnas: ');
p=input('Ingrese el numero de policias: ');
f1=randi([1 m]);
c1=randi([1 n]);
f2=-50;
c2=-50;
fl=f1;
cl=c1;
while abs(fl-f1)+abs(cl-c1)<2 || abs(fl-f2)+abs(cl-c2)<2 || (f1==f2 && c1==c2)
    f1=randi([1 m]);
    c1=randi([1 n]);
    if p==2
        f2=randi([1 m]);
        c2=randi([1 n]);
    end
    fl=randi([1 m]);
    cl=randi([1 n]);
end
d1=0;d2=0;d3=0;d4=0;d5=0;d6=0;
fin=0;
while fin==0
    for t=1:p
        if t==1
            f=f1;c=c1;fo=f2;co=c2;
        else
            f=f2;c=c2;fo=f1;co=c1;
        end
        %tablero
        A=ones(m,n)*53;
        A(fl,cl)=100;
        if f>1
            A(f-1,c)=60;
        end
        if f<m
            A(f+1,c)=60;
        end
        if c>1
            A(f,c-1)=60;
        end
        if c<n
            A(f,c+1)=60;
        end
        A(f1,c1)=0;
        if p==2
            A(f2,c2)=25;
        end
        figure(1)
        imagesc(A,[0 100])
        colormap(jet)
        %movimiento del policia
        bien=0;
        while bien==0
            fprintf('Turno del policia %d\n',t)
            mov=input('Ingrese movimiento (n,s,e,o) o q para salir: ','s');
            fn=f;cn=c;
            if strcmp(mov,'n')
                fn=f-1;
            elseif strcmp(mov,'s')
                fn=f+1;
            elseif strcmp(mov,'e')
                cn=c+1;
            elseif strcmp(mov,'o')
                cn=c-1;
            end
            if strcmp(mov,'q')
                fin=2;
                bien=1;
            elseif (fn==f && cn==c) || fn<1 || fn>m || cn<1 || cn>n || (fn==fo && cn==co)
                disp('MOVIMIENTO INVALIDO')
            else
                bien=1;
            end
        end
        if t==1
            f1=fn;c1=cn;
        else
            f2=fn;c2=cn;
        end
        if fn==fl && cn==cl
            fin=1;
            fprintf('FELICIDADES el policia %d atrapo al ladron\n',t)
        end
        if fin~=0
            break
        end
    end
    %movimiento del ladron
    if fin==0
        df=[-1 1 0 0];
        dc=[0 0 1 -1];
        mayor=0;
        x=fl;y=cl;
        for i=1:4
            a=fl+df(i);
            b=cl+dc(i);
            if a>=1 && a<=m && b>=1 && b<=n
                dis=abs(a-f1)+abs(b-c1);
                if p==2 && abs(a-f2)+abs(b-c2)<dis
                    dis=abs(a-f2)+abs(b-c2);
                end
                if dis>mayor
                    mayor=dis;
                    x=a;y=b;
                end
            end
        end
        fl=x;cl=y;
    end
    %contadores
    if fin~=2
        D=[abs(fl-f1)+abs(cl-c1) abs(fl-f2)+abs(cl-c2)];
        for i=1:p
            if D(i)==1
                d1=d1+1;
            elseif D(i)==2
                d2=d2+1;
            elseif D(i)==3
                d3=d3+1;
            elseif D(i)==4
                d4=d4+1;
            elseif D(i)==5
                d5=d5+1;
            else
                d6=d6+1;
            end
        end
    end
end
A=ones(m,n)*53;
A(fl,cl)=100;
A(f1,c1)=0;
if p==2
    A(f2,c2)=25;
end
imagesc(A,[0 100])
figure(2)
bar([d1 d2 d3 d4 d5 d6])
title('HISTOGRAMA')
