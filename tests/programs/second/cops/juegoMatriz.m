function juegoMatriz(M,N,P)
% Todo se guarda en la matriz y las fichas se buscan con find
codigo=[0 25];
listo=false;
while ~listo
    T=ones(M,N)*53;
    sitios=randperm(M*N);
    T(sitios(1))=100;
    T(sitios(2:P+1))=codigo(1:P);
    listo=min(distancias(T,P))>=2;
end
figure('Name','Tablero');
pintar(T,codigo(1:P));
peli=T;
D=[];
acabo=0;
while acabo==0
    for p=1:P
        [f,c]=find(T==codigo(p));
        hecho=~any(ismember(T(alrededor(T,f,c)),[53 100]));
        while ~hecho
            fprintf('Turno del policía %d\n',p);
            m=input('norte(n) sur(s) este(e) oeste(o) salir(q): ','s');
            if strcmp(m,'q')
                acabo=-1;
                break
            end
            if length(m)~=1 || ~any(m=='nseo')
                disp('Opción no válida');
                continue
            end
            ff=f+(m=='s')-(m=='n');
            cc=c+(m=='e')-(m=='o');
            if ff<1 || cc<1 || ff>M || cc>N || T(ff,cc)<50
                disp('Movimiento no permitido');
                continue
            end
            if T(ff,cc)==100
                acabo=p;
                [fo,co]=find(T==codigo(3-p));
                D=[D abs(fo-ff)+abs(co-cc)];
            end
            T(f,c)=53;
            T(ff,cc)=codigo(p);
            hecho=true;
        end
        if acabo~=0, break, end
    end
    if acabo==0
        [f,c]=find(T==100);
        mejorT=T; mejor=0;
        for s=alrededor(T,f,c)
            if T(s)==53
                U=T; U(f,c)=53; U(s)=100;
                v=1/sum(1./distancias(U,P).^3);
                if v>mejor, mejor=v; mejorT=U; end
            end
        end
        T=mejorT;
        D=[D distancias(T,P)];
    end
    if acabo>=0
        pintar(T,codigo(1:P));
        peli=cat(3,peli,T);
    end
end
if acabo>0 && P==2
    fprintf('¡Ganaste! Lo atrapó el policía %d en %d turnos\n',acabo,size(peli,3)-1);
elseif acabo>0
    disp('¡Ganaste! Atrapaste al ladrón');
end
figure('Name','Distancias');
bar([sum(D==1) sum(D==2) sum(D==3) sum(D==4) sum(D==5) sum(D>5)]);
if input('¿Repetición? 1 = sí, 0 = no: ')==1
    figure('Name','Repetición');
    pintar(peli(:,:,1),codigo(1:P));
    for k=2:size(peli,3)
        input('Enter...','s');
        pintar(peli(:,:,k),codigo(1:P));
    end
end

function d=distancias(T,P)
[a,b]=find(T==100);
for p=1:P
    [f,c]=find(T==25*(p-1));
    d(p)=abs(f-a)+abs(c-b);
end

function s=alrededor(T,f,c)
[F,C]=ndgrid(1:size(T,1),1:size(T,2));
s=find(abs(F(:)-f)+abs(C(:)-c)==1)';

function pintar(T,quienes)
if any(T(:)==100)
    for q=quienes
        [f,c]=find(T==q);
        s=alrededor(T,f,c);
        T(s(T(s)==53))=60;
    end
end
colormap(jet); imagesc(T,[0 100]); axis off
