clear all
pr=[4 9 29 34 46];
ca=[8 19 38 50 60];
x1=0;x2=0;
veces_jugador1=0;veces_jugador2=0;
moneda=round(rand)+1
t=moneda;
ganador=0;
while ganador==0
dado=fix(rand(1)*6)+1;
if t==1
x1=x1+dado;
x1=x1+3*sum(pr==x1)-3*sum(ca==x1);
veces_jugador1=veces_jugador1+1;
if x1>=64
ganador=1;
end
t=2;
else
x2=x2+dado;
x2=x2+3*sum(pr==x2)-3*sum(ca==x2);
veces_jugador2=veces_jugador2+1;
if x2>=64
ganador=2;
end
t=1;
end
end
veces_jugador1
veces_jugador2
ganador
