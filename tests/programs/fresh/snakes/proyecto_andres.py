import random
print("Bienvenido a escaleras y serpientes")
p1=0; p2=0
t1=0; t2=0
quien=random.randint(1,2)
print("comienza el jugador",quien)
while p1<64 and p2<64:
  if quien==1:
    d=random.randint(1,6)
    t1+=1
    p1+=d
    if p1 in (4,9,29,34,46):
      p1+=3
    elif p1 in (8,19,38,50,60):
      p1-=3
    print("jugador 1 saca",d,"posicion",p1)
    quien=2
  else:
    d=random.randint(1,6)
    t2+=1
    p2=p1+d
    if p2 in (4,9,29,34,46):
      p2+=3
    elif p2 in (8,19,38,50,60):
      p2-=3
    print("jugador 2 saca",d,"posicion",p2)
    quien=1
print("veces que jugo el jugador 1:",t1)
print("veces que jugo el jugador 2:",t2)
if p1>=64: print("gana el jugador 1")
else: print("gana el jugador 2")
