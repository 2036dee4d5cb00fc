clear
clc
close all
% proyecto 2do parcial mateo villalobos
fprintf('=== POLICIAS VS LADRON ===\n');
ren = input('Dame los renglones: ');
col = input('Dame las columnas: ');
cuantos = input('Dame cuantos policias (1 o 2): ');

% pongo las piezas en lugares vacios
ciudad = 53*ones(ren,col);
valor = [0 25];
for v = [valor(1:cuantos) 100]
    a = ceil(ren*rand);
    b = ceil(col*rand);
    while ciudad(a,b) ~= 53
        a = ceil(ren*rand);
        b = ceil(col*rand);
    end
    ciudad(a,b) = v;
end

conteo = zeros(1,6);
guardado = ciudad;
nt = 1;
estado = 0; % 0 jugando 1 atrapado 2 salir
figure(1);
while estado == 0
    [rl,cl] = find(ciudad==100);
    for w = 1:cuantos
        if estado == 0
            [r,c] = find(ciudad==valor(w));
            vista = ciudad;
            for z = [r-1 r+1 r r; c c c+1 c-1]
                if z(1)>0 && z(1)<=ren && z(2)>0 && z(2)<=col && vista(z(1),z(2))==53
                    vista(z(1),z(2)) = 60;
                end
            end
            imagesc(vista,[0,100]); colormap('jet'); title('Policias vs ladron');
            otravez = 1;
            while otravez
                otravez = 0;
                op = input(sprintf('A donde va el poli %i? n/s/e/o (q=salir) ',w),'s');
                r2 = r; c2 = c;
                switch op
                    case 'n'
                        r2 = max(r-1,1);
                    case 's'
                        r2 = min(r+1,ren);
                    case 'e'
                        c2 = min(c+1,col);
                    case 'o'
                        c2 = max(c-1,1);
                    case 'q'
                        estado = 2;
                    otherwise
                        fprintf('Opcion no valida\n');
                end
                if ciudad(r2,c2) == valor(3-w)
                    fprintf('Ahi ya hay un poli, escoge otra\n');
                    otravez = 1;
                end
            end
            if ciudad(r2,c2) == 100
                estado = 1;
                fprintf('Lo atrapo el policia %i!!!\n',w);
            end
            ciudad(r,c) = 53;
            ciudad(r2,c2) = valor(w);
            imagesc(ciudad,[0,100]);
        end
    end
    [rp,cp] = find(ciudad<50);
    if estado == 0
        maximo = 0; rm = rl; cm = cl;
        for z = [rl-1 rl+1 rl rl; cl cl cl+1 cl-1]
            if z(1)>0 && z(1)<=ren && z(2)>0 && z(2)<=col
                cerca = min(abs(rp-z(1))+abs(cp-z(2)));
                if cerca > 0 && cerca >= maximo
                    maximo = cerca; rm = z(1); cm = z(2);
                end
            end
        end
        ciudad(rl,cl) = 53;
        ciudad(rm,cm) = 100;
        rl = rm; cl = cm;
    end
    if estado ~= 2
        nt = nt+1;
        guardado(:,:,nt) = ciudad;
        for w = 1:cuantos
            dd = abs(rp(w)-rl)+abs(cp(w)-cl);
            if dd >= 6
                conteo(6) = conteo(6)+1;
            elseif dd >= 1
                conteo(dd) = conteo(dd)+1;
            end
        end
    end
end

figure(2);
bar(conteo); title('Histograma de distancias');
rep = input('Quieres ver la repeticion? s/n ','s');
if strcmp(rep,'s')
    figure(3);
    for w = 1:nt
        imagesc(guardado(:,:,w),[0,100]); colormap('jet');
        disp('Presiona enter');
        pause
    end
end
