%JUEGO DEL POLICIA Y EL LADRON
clear all
m=input('ingrese M (filas) ');
n=input('ingrese N (columnas) ');
p=input('ingrese P (policias) ');
bien=false;
while ~bien
    x1=randi([1 m]); y1=randi([1 n]);
    x2=-500; y2=-500; %si no hay policia 2 lo mando lejos
    if p==2
        x2=randi([1 m]); y2=randi([1 n]);
    end
    xl=randi([1 m]); yl=randi([1 n]);
    bien=abs(x1-xl)+abs(y1-yl)>1 && abs(x2-xl)+abs(y2-yl)>1 && (x1~=x2 || y1~=y2);
end
H=[0 0 0 0 0 0]; gana=0; salir=0; peli=[]; t=0;
figure(1)
while salir==0
    T=53*ones(m+2,n+2); %con borde para no salirme
    T(x1,y1+1)=60; T(x1+2,y1+1)=60; T(x1+1,y1)=60; T(x1+1,y1+2)=60;
    if p==2
        T(x2,y2+1)=60; T(x2+2,y2+1)=60; T(x2+1,y2)=60; T(x2+1,y2+2)=60;
    end
    T(xl+1,yl+1)=100;
    T(x1+1,y1+1)=0;
    if p==2
        T(x2+1,y2+1)=25;
    end
    t=t+1; peli(:,:,t)=T(2:m+1,2:n+1);
    imagesc(peli(:,:,t),[0 100]); colormap jet
    if gana>0
        break
    end
    listo=0;
    while listo==0
        a=input('mueva al policia 1: ','s'); u=x1; v=y1;
        if strcmp(a,'n'), u=x1-1; end
        if strcmp(a,'s'), u=x1+1; end
        if strcmp(a,'e'), v=y1+1; end
        if strcmp(a,'o'), v=y1-1; end
        if strcmp(a,'q')
            salir=1; listo=1;
        elseif (u==x1 && v==y1) || u<1 || u>m || v<1 || v>n || (u==x2 && v==y2)
            disp('movimiento imvalido')
        else
            x1=u; y1=v; listo=1;
        end
    end
    if x1==xl && y1==yl, gana=1; end
    listo=(p==1 || salir==1 || gana>0);
    while listo==0
        a=input('mueva al policia 2: ','s'); u=x2; v=y2;
        if strcmp(a,'n'), u=x2-1; end
        if strcmp(a,'s'), u=x2+1; end
        if strcmp(a,'e'), v=y2+1; end
        if strcmp(a,'o'), v=y2-1; end
        if strcmp(a,'q')
            salir=1; listo=1;
        elseif (u==x2 && v==y2) || u<1 || u>m || v<1 || v>n || (u==x1 && v==y1)
            disp('movimiento imvalido')
        else
            x2=u; y2=v; listo=1;
        end
    end
    if x2==xl && y2==yl, gana=2; end
    if salir==0
        if gana==0
            X=[xl-1 xl+1 xl xl]; Y=[yl yl yl+1 yl-1];
            E=min(abs(X-x1)+abs(Y-y1),abs(X-x2)+abs(Y-y2));
            E(X<1|X>m|Y<1|Y>n)=0;
            [e,w]=max(E);
            if e>0, xl=X(w); yl=Y(w); end
        end
        d=[abs(x1-xl)+abs(y1-yl) abs(x2-xl)+abs(y2-yl)];
        for i=1:p
            if d(i)>0, H(min(d(i),6))=H(min(d(i),6))+1; end
        end
    end
end
if gana==1, disp('LO ATRAPO EL POLICIA 1'), end
if gana==2, disp('LO ATRAPO EL POLICIA 2'), end
figure(2), bar(H)
r=input('desea ver la repeticion? s/n ','s');
if strcmp(r,'s')
    figure(3)
    for i=1:t
        imagesc(peli(:,:,i),[0 100]); colormap jet
        pause
    end
end
