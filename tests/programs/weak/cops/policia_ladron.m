clear; clc;
M=input('Numero de filas: ');
N=input('Numero de columnas: ');
P=input('Numero de policias: ');
bien=0;
while bien==0
    f=randi(M,1,P); c=randi(N,1,P);
    fl=randi(M); cl=randi(N);
    bien=all(abs(f-fl)+abs(c-cl)>=2);
    if P==2 && f(1)==f(2) && c(1)==c(2)
        bien=0;
    end
end
df=[-1 1 0 0]; dc=[0 0 1 -1];
H=zeros(1,6);
jugando=1;
while jugando==1
    for k=1:P
        A=ones(M,N)*53;
        for j=1:4
            if f(k)+df(j)>=1 && f(k)+df(j)<=M && c(k)+dc(j)>=1 && c(k)+dc(j)<=N
                A(f(k)+df(j),c(k)+dc(j))=60;
            end
        end
        A(fl,cl)=100;
        A(f(1),c(1))=0;
        if P==2
            A(f(2),c(2))=25;
        end
        figure(1); imagesc(A,[0 100]); colormap(jet)
        valido=0;
        while valido==0
            fprintf('Turno del policia %d\n',k);
            t=input('Direccion (n/s/e/o) o q: ','s');
            if strcmp(t,'q')
                jugando=0;
                break
            end
            j=find(strcmp(t,{'n','s','e','o'}));
            if ~isempty(j)
                a=f(k)+df(j); b=c(k)+dc(j);
                if a>=1 && a<=M && b>=1 && b<=N && ~any(f==a & c==b)
                    f(k)=a; c(k)=b; valido=1;
                end
            end
        end
        if jugando==0
            break
        end
        if f(k)==fl && c(k)==cl
            disp('El policia 1 atrapo al ladron')
            jugando=2;
            break
        end
    end
    if jugando==1
        for j=randperm(4)
            a=fl+df(j); b=cl+dc(j);
            if a>=1 && a<=M && b>=1 && b<=N && ~any(f==a & c==b)
                fl=a; cl=b;
                break
            end
        end
    end
    if jugando~=0
        for k=1:P
            d=min(6,abs(f(k)-fl)+abs(c(k)-cl));
            if d>0
                H(d)=H(d)+1;
            end
        end
    end
end
figure(2); bar(H)
