%Rodrigo Condori Mamani
%pregunta 3
A=randi(5,1,5);
GD=0;GC=0;GI=0;
k=0;
while k<5
k=k+1;
T(k)=input(['penal ',num2str(k),' elija zona: ']);
if T(k)==A(k)
disp('lo atajo')
else
disp('es gol')
if T(k)==1 | T(k)==6
GD=GD+1;
else if T(k)==2 | T(k)==5
GC=GC+1;
else
GI=GI+1;
end
end
end
end
goles=sum(T~=A);
fallados=sum(T==A);
fprintf('metio %d goles\n',goles)
fprintf('goles a la derecha %d\n',GD)
fprintf('goles al centro %d\n',GC)
fprintf('goles a la izquierda %d\n',GI)
if GD<GC & GD<GI
disp('el lado con mas goles es la derecha')
end
if GC<GD & GC<GI
disp('el lado con mas goles es el centro')
end
if GI<GD & GI<GC
disp('el lado con mas goles es la izquierda')
end
if GD==0
disp('el lado sin goles es la derecha')
end
if GC==0
disp('el lado sin goles es el centro')
end
if GI==0
disp('el lado sin goles es la izquierda')
end
