%% TAREA 4 - policias y ladron con numeros complejos
% cada ficha es z = fila + columna*i, asi moverse es solo sumar
% Iker Etxeberria
clear; close all; clc

M=input('M = ');
N=input('N = ');
P=input('P = ');

letras='nseo';
salto=[-1 1 1i -1i];
taxi=@(z) abs(real(z))+abs(imag(z));
dentro=@(z) real(z)>=1 & real(z)<=M & imag(z)>=1 & imag(z)<=N;
Z=(1:M)'*ones(1,N)+1i*ones(M,1)*(1:N);

%% sorteo
L=0; poli=0;
while min(taxi(poli-L))<2
    baraja=randperm(M*N);
    L=Z(baraja(1));
    poli=reshape(Z(baraja(2:P+1)),1,P);
end

%% partida (toca = 1..P policias, P+1 ladron, 0 se acabo)
H=[0 0 0 0 0 0];
toca=1;
while 1
    A=53+zeros(M,N);
    if toca>=1 && toca<=P
        A(taxi(Z-poli(toca))==1)=60;
    end
    A(Z==L)=100;
    A(Z==poli(1))=0;
    if P==2, A(Z==poli(2))=25; end
    imagesc(A); caxis([0 100]); colormap jet; axis image; drawnow

    if toca==0
        break
    elseif toca<=P
        dest=poli(toca)+salto;
        vale=dentro(dest) & dest~=poli(1) & dest~=poli(end);
        if ~any(vale)
            disp('sin salida, pasa turno')
            toca=toca+1;
            continue
        end
        r=input(['P' num2str(toca) ' [n s e o q] >> '],'s');
        if strcmp(r,'q')
            disp('Agur!')
            break
        elseif length(r)~=1 || ~any(letras==r)
            disp('???')
        elseif ~vale(letras==r)
            disp('imposible: hay pared o esta el otro')
        else
            poli(toca)=dest(letras==r);
            if poli(toca)==L
                disp(['Ladron capturado por el policia ' num2str(toca)])
                for d=taxi(poli-L)
                    if d>0, H(min(d,6))=H(min(d,6))+1; end
                end
                toca=0;
            else
                toca=toca+1;
            end
        end
    else
        % el ladron se imagina la peor respuesta de los policias
        % y lo mejor que podria hacer el despues
        puntos=-inf(1,4);
        for a=1:4
            w=L+salto(a);
            if ~dentro(w) || any(poli==w), continue; end
            if min(taxi(poli-w))==1, puntos(a)=-1; continue; end
            peor=inf;
            u=poli(1)+salto; v=poli(end)+salto;
            for x=u(dentro(u))
                for y=v(dentro(v))
                    if P==1 && x~=y, continue; end
                    D=min(taxi(Z-x),taxi(Z-y));
                    refugio=D(taxi(Z-w)<=D & D>1);
                    sig=w+salto; sig=sig(dentro(sig));
                    aire=max(min(taxi(sig-x),taxi(sig-y)));
                    if aire<2
                        peor=0;
                    else
                        peor=min(peor,100*max(refugio)+aire+numel(refugio)/(M*N));
                    end
                end
            end
            puntos(a)=peor+min(taxi(poli-w));
        end
        [tope,a]=max(puntos);
        if tope>-inf, L=L+salto(a); end
        for d=taxi(poli-L)
            H(min(d,6))=H(min(d,6))+1;
        end
        toca=1;
    end
end

%% histograma
figure
bar(1:6,H,'r')
set(gca,'XTickLabel',{'1','2','3','4','5','6+'})
title('Distancias policia-ladron')
