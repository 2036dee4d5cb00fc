# Model-written. Each player runs the whole race alone, which none of the checker's theories explains.
import random
# primero juega uno y despues el otro, gana el que hizo menos tiros
P=[4,9,29,34,46]
C=[8,19,38,50,60]
m=random.randint(1,2)
print('la moneda dice que empieza el jugador',m)
if m==1:
  orden=[1,2]
else:
  orden=[2,1]
tiros={}
n=0
for j in orden:
  lugar=0
  print('--- juega el jugador',j,'---')
  while lugar<64:
    d=random.randint(1,6)
    lugar+=d
    n+=1
    if lugar in P: lugar+=3
    if lugar in C: lugar-=3
    print('dado:',d,' lugar:',lugar)
  tiros[j]=n
print('jugador 1 jugo',tiros[1],'veces')
print('jugador 2 jugo',tiros[2],'veces')
if tiros[1]<tiros[2]:
  print('ganador jugador 1')
elif tiros[2]<tiros[1]:
  print('ganador jugador 2')
else:
  print('empate')
