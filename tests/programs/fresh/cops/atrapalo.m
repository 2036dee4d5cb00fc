% atrapalo.m   Cata Munoz, paralelo 3
clear, clc
m = input('Tamano del tablero, filas: ');
n = input('Tamano del tablero, columnas: ');
np = input('Cantidad de policias: ');

listo = false;
while ~listo
    pos = [randi(m,1,np); randi(n,1,np)];   % una columna por policia
    lad = [randi(m); randi(n)];
    listo = norm(pos(:,1)-lad,1) > 1 && norm(pos(:,np)-lad,1) > 1;
    if np == 2 && norm(pos(:,1)-pos(:,2),1) == 0
        listo = false;
    end
end

teclas = {'n','s','e','o'};
delta = [-1 1 0 0; 0 0 1 -1];
hist6 = zeros(1,6);
quien = 0;
tecla = '';
figure
while quien == 0 && ~strcmp(tecla,'q')
    for a = 1:np
        B = 53*ones(m+2,n+2);
        for b = 1:np
            B(pos(1,b)+[0 2],pos(2,b)+1) = 60;
            B(pos(1,b)+1,pos(2,b)+[0 2]) = 60;
        end
        B = B(2:m+1,2:n+1);
        B(lad(1),lad(2)) = 100;
        for b = 1:np
            B(pos(1,b),pos(2,b)) = (b-1)*25;
        end
        imagesc(B,[0 100]), colormap(jet), axis equal tight

        puede = false;
        while ~puede
            tecla = input(['Jugada policia ' num2str(a) ' (n-s-e-o-q): '],'s');
            if strcmp(tecla,'q'), break, end
            cual = find(strcmp(tecla,teclas));
            if ~isempty(cual)
                sig = pos(:,a) + delta(:,cual);
                puede = sig(1)>=1 && sig(1)<=m && sig(2)>=1 && sig(2)<=n;
            end
            if ~puede, disp('No se puede, intenta de nuevo'), end
        end
        if ~puede, break, end
        pos(:,a) = sig;
        if isequal(sig,lad)
            quien = a;
            break
        end
    end
    if strcmp(tecla,'q'), break, end

    % arranca el ladron
    if quien == 0
        dmax = 0;
        ir = lad;
        for i = -1:1
            for j = -1:1
                z = lad + [i;j];
                if (i~=0 || j~=0) && z(1)>=1 && z(1)<=m && z(2)>=1 && z(2)<=n
                    d = min(norm(z-pos(:,1),1), norm(z-pos(:,np),1));
                    if d > dmax
                        dmax = d;
                        ir = z;
                    end
                end
            end
        end
        lad = ir;
    end
    for a = 1:np
        d = norm(pos(:,a)-lad,1);
        if d > 6, d = 6; end
        if d ~= 0, hist6(d) = hist6(d) + 1; end
    end
end

B = 53*ones(m,n);
B(lad(1),lad(2)) = 100;
for b = 1:np
    B(pos(1,b),pos(2,b)) = (b-1)*25;
end
imagesc(B,[0 100])
if quien ~= 0
    fprintf('Bacan! El policia %d atrapo al ladron\n', quien)
else
    disp('Te rendiste')
end
figure, bar(hist6), xlabel('Distancia'), ylabel('Cantidad')
