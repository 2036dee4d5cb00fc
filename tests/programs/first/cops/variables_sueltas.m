clc
clear
m=input('m (filas)= ');
n=input('n (columnas)= ');
p=input('p (policias)= ');
% si hay un solo policia pongo al segundo muy lejos
x2=-1000; y2=-1000;
x1=1; y1=1; xl=1; yl=1;
while abs(x1-xl)+abs(y1-yl)<2 || abs(x2-xl)+abs(y2-yl)<2 || (x1==x2 && y1==y2)
    x1=floor(rand*m)+1; y1=floor(rand*n)+1;
    xl=floor(rand*m)+1; yl=floor(rand*n)+1;
    if p==2
        x2=floor(rand*m)+1; y2=floor(rand*n)+1;
    end
end
H=[0 0 0 0 0 0];
gano=0; tecla='x'; R=[]; turnos=0;
while ~strcmp(tecla,'q')
    for i=1:m
        for j=1:n
            if i==x1 && j==y1
                T(i,j)=0;
            elseif i==x2 && j==y2
                T(i,j)=25;
            elseif i==xl && j==yl
                T(i,j)=100;
            elseif abs(i-x1)+abs(j-y1)==1 || abs(i-x2)+abs(j-y2)==1
                T(i,j)=60;
            else
                T(i,j)=53;
            end
        end
    end
    imagesc(T,[0,100])
    colormap jet
    R=[R;T]; turnos=turnos+1;
    if gano>0
        break
    end
    for k=1:p
        if k==1
            x=x1; y=y1; xo=x2; yo=y2;
        else
            x=x2; y=y2; xo=x1; yo=y1;
        end
        salidas=(x>1)+(x<m)+(y>1)+(y<n)-(abs(x-xo)+abs(y-yo)==1);
        bien=(salidas==0);
        a=x; b=y;
        while bien==0
            if k==1
                tecla=input('mueva al primer policia: ','s');
            else
                tecla=input('mueva al segundo policia: ','s');
            end
            a=x; b=y; bien=1;
            if strcmp(tecla,'n') && x>1
                a=x-1;
            elseif strcmp(tecla,'s') && x<m
                a=x+1;
            elseif strcmp(tecla,'e') && y<n
                b=y+1;
            elseif strcmp(tecla,'o') && y>1
                b=y-1;
            elseif ~strcmp(tecla,'q')
                bien=0;
            end
            if a==xo && b==yo
                bien=0;
            end
        end
        if k==1
            x1=a; y1=b;
        else
            x2=a; y2=b;
        end
        if a==xl && b==yl
            gano=k;
        end
        if gano>0 || strcmp(tecla,'q')
            break
        end
    end
    if ~strcmp(tecla,'q')
        d1=abs(x1-xl)+abs(y1-yl);
        d2=abs(x2-xl)+abs(y2-yl);
        if d1>0
            H(min(d1,6))=H(min(d1,6))+1;
        end
        if p==2 && d2>0
            H(min(d2,6))=H(min(d2,6))+1;
        end
        if gano==0
            % el ladron usa pitagoras
            X=[xl-1 xl+1 xl xl]; Y=[yl yl yl+1 yl-1];
            E=min(sqrt((X-x1).^2+(Y-y1).^2),sqrt((X-x2).^2+(Y-y2).^2));
            E(X<1 | X>m | Y<1 | Y>n)=0;
            [e,k]=max(E);
            if e>0
                xl=X(k); yl=Y(k);
            end
        end
    end
end
if gano==1
    disp('El primer policia atrapo al ladron')
elseif gano==2
    disp('El segundo policia atrapo al ladron')
else
    disp('El ladron escapo')
end
figure
bar(H)
v=input('quiere ver el juego de nuevo? (si/no) ','s');
if strcmp(v,'si') || strcmp(v,'s')
    figure
    for k=1:turnos
        imagesc(R((k-1)*m+1:k*m,:),[0,100])
        colormap jet
        pause
    end
end
