% ejercicio 2
z=zeros(1,6);
fallados=0;
for x=[1 2 3 4 5]
  tiro=input('zona: ');
  arquero=randi([1 6],1);
  z(tiro)=z(tiro)+(tiro~=arquero);
  fallados=fallados+(tiro==arquero);
end
goles=sum(z)
fallados
goles_derecha=z(1)+z(6)
goles_centro=z(2)+z(5)
goles_izquierda=z(3)+z(4)
L={'derecha','centro','izquierda'};
[v,o]=sort([goles_derecha goles_centro goles_izquierda]);
lado_con_mas_goles=L{o(3)}
if v(1)==0
  lado_sin_goles=L{o(1)}
end
