clear
close all
a=0; b=0;
na=0; nb=0;
m=randi(2,1);
while a<64 & b<64
   if m==1
      da=randi(6,1);
      a=a+da; na=na+1;
      if a==[4 9 29 34 46]
         a=a+3;
      elseif a==[8 19 38 50 60]
         a=a-3;
      end
      disp(['Jugador 1 saca ',num2str(da),' y llega a ',num2str(a)])
      m=2;
   else
      db=randi(6,1);
      b=b+db; nb=nb+1;
      if b==[4 9 29 34 46]
         b=b+3;
      elseif b==[8 19 38 50 60]
         b=b-3;
      end
      disp(['Jugador 2 saca ',num2str(db),' y llega a ',num2str(b)])
      m=1;
   end
end
disp('Numero de jugadas del jugador 1:')
disp(na)
disp('Numero de jugadas del jugador 2:')
disp(na)
if a>=64
   disp('Gano el jugador 1')
else
   disp('Gano el jugador 2')
end
