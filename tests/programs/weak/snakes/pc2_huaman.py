import random as rd
pos=[0]*3
cont=[0]*3
t=rd.randint(1,2)
print("Inicia: jugador",t)
while max(pos)<64:
    d=rd.randint(1,6)
    pos[t]+=d
    if pos[t] in [4,9,29,34,46]:
        pos[t]+=3
    elif pos[t] in [8,19,38,50,60]:
        pos[t]-=3
    else:
        cont[t]+=1
    print("Jugador {} | dado {} | casillero {}".format(t,d,pos[t]))
    t=3-t
print("REPORTE")
print("Nro de jugadas del jugador 1:",cont[1])
print("Nro de jugadas del jugador 2:",cont[2])
print("Ganador: jugador",pos.index(max(pos)))
