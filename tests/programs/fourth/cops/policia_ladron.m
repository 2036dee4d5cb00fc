clear; clc; close all;
M=input('Numero de filas: ');
N=input('Numero de columnas: ');
P=input('Numero de policias (1 o 2): ');
ok=0;
while ok==0
    pf=randi(M,1,P); pc=randi(N,1,P);
    lf=randi(M); lc=randi(N);
    ok=all(abs(pf-lf)+abs(pc-lc)>=2);
    if P==2 && pf(1)==pf(2) && pc(1)==pc(2)
        ok=0;
    end
end
df=[-1 1 0 0]; dc=[0 0 1 -1];
h=zeros(1,6); fin=0; quien=0;
figure(1)
while 1
    A=53*ones(M,N);
    for k=1:P
        for d=1:4
            f=pf(k)+df(d); c=pc(k)+dc(d);
            if f>=1 && f<=M && c>=1 && c<=N && fin==0
                A(f,c)=60;
            end
        end
    end
    A(lf,lc)=100;
    for k=1:P
        A(pf(k),pc(k))=25*(k-1);
    end
    imagesc(A,[0 100]); colormap(jet); drawnow
    if fin, break; end
    for k=1:P
        while 1
            t=input(['Policia ' num2str(k) ' (n,s,e,o,q): '],'s');
            if strcmp(t,'q'), fin=1; break; end
            d=find(strcmp(t,{'n','s','e','o'}));
            if isempty(d), disp('Tecla incorrecta'); continue; end
            f=pf(k)+df(d); c=pc(k)+dc(d);
            if f<1 || f>M || c<1 || c>N
                disp('Te sales del tablero');
            elseif any(pf==f & pc==c)
                disp('Ahi esta el otro policia');
            else
                pf(k)=f; pc(k)=c; break
            end
        end
        if pf(k)==lf && pc(k)==lc, quien=k; fin=1; end
        if fin, break; end
    end
    if fin && quien==0, break; end
    if ~fin
        mejor=0; nf=lf; nc=lc;
        for d=1:4
            f=lf+df(d); c=lc+dc(d);
            if f>=1 && f<=M && c>=1 && c<=N
                v=min(abs(pf-f)+abs(pc-c));
                if v>mejor, mejor=v; nf=f; nc=c; end
            end
        end
        lf=nf; lc=nc;
    end
    for k=1:P
        x=min(abs(pf(k)-lf)+abs(pc(k)-lc),6);
        if x>0, h(x)=h(x)+1; end
    end
end
if quien>0
    fprintf('El policia %d atrapo al ladron\n',quien);
end
figure(2)
bar(h); title('Distancias')
