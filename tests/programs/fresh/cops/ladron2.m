function ladron2
% practica policia ladron, Lucía Fernández y grupo 12
disp('*** BIENVENIDO A POLIS Y CACOS ***')
filas = input('¿Cuántas filas quieres? ');
columnas = input('¿Cuántas columnas quieres? ');
npolis = input('¿Con cuántos policías juegas? ');

repetir = true;
while repetir
  repetir = false;
  caco.f = floor(rand*filas)+1;
  caco.c = floor(rand*columnas)+1;
  for i = 1:npolis
    poli(i).f = floor(rand*filas)+1;
    poli(i).c = floor(rand*columnas)+1;
    if distancia(poli(i),caco) < 2
      repetir = true;
    end
  end
  if npolis == 2 && distancia(poli(1),poli(2)) == 0
    repetir = true;
  end
end

cuenta = zeros(1,6);
figure
fotos = dibuja(filas,columnas,poli,caco,true);
pillado = false;
abandona = false;
while ~pillado && ~abandona
  i = 0;
  while i < npolis && ~pillado && ~abandona
    i = i+1;
    tecla = input(['Mueve al policía ',num2str(i),' (n, s, e, o; q = terminar): '],'s');
    nuevo = avanza(poli(i),tecla);
    if strcmp(tecla,'q')
      abandona = true;
    elseif distancia(nuevo,poli(i)) == 0
      disp('No te he entendido.')
      i = i-1;
    elseif ~cabe(nuevo,filas,columnas)
      disp('¡Que te sales!')
      i = i-1;
    elseif npolis == 2 && distancia(nuevo,poli(3-i)) == 0
      disp('Esa casilla está ocupada.')
      i = i-1;
    else
      poli(i) = nuevo;
      pillado = distancia(nuevo,caco) == 0;
      foto = dibuja(filas,columnas,poli,caco,~pillado);
    end
  end
  if ~abandona
    if pillado
      disp(['¡El policía ',num2str(i),' ha pillado al ladrón!'])
    else
      % el ladrón se escapa
      rumbos = 'nseo';
      for r = randperm(4)
        prueba = avanza(caco,rumbos(r));
        if cabe(prueba,filas,columnas) && distancia(prueba,poli(1)) > 0 && distancia(prueba,poli(end)) > 0
          caco = prueba;
          break
        end
      end
      foto = dibuja(filas,columnas,poli,caco,true);
    end
    fotos = cat(3,fotos,foto);
    for j = 1:npolis
      d = min(distancia(poli(j),caco),6);
      if d > 0
        cuenta(d) = cuenta(d)+1;
      end
    end
  end
end

figure
bar(cuenta)
xlabel('distancia')
ylabel('nº de veces')

ver = input('¿Quieres ver la repetición? (1 = sí, 0 = no) ');
if ver == 1
  figure
  for k = 1:size(fotos,3)
    imagesc(fotos(:,:,k),[0 100])
    colormap jet
    input('Pulsa Intro...','s');
  end
end
end

function d = distancia(a,b)
d = abs(a.f-b.f)+abs(a.c-b.c);
end

function si = cabe(a,filas,columnas)
si = a.f > 0 && a.c > 0 && a.f <= filas && a.c <= columnas;
end

function a = avanza(a,tecla)
a.f = a.f + strcmp(tecla,'s') - strcmp(tecla,'n');
a.c = a.c + strcmp(tecla,'e') - strcmp(tecla,'o');
end

function mapa = dibuja(filas,columnas,poli,caco,ayuda)
mapa = repmat(53,filas,columnas);
if ayuda
  for i = 1:length(poli)
    for t = 'nseo'
      v = avanza(poli(i),t);
      if cabe(v,filas,columnas)
        mapa(v.f,v.c) = 60;
      end
    end
  end
end
mapa(caco.f,caco.c) = 100;
mapa(poli(1).f,poli(1).c) = 0;
if length(poli) > 1
  mapa(poli(2).f,poli(2).c) = 25;
end
imagesc(mapa,[0 100])
colormap jet
end
