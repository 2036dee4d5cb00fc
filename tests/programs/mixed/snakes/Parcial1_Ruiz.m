clear
p1=0; p2=0; n1=0; n2=0;
t=randi(2);
disp(['Empieza: jugador ',num2str(t)])
while (p1~=64) && (p2~=64)
    d=randi(6);
    if t==1
        n1=n1+1;
        if p1+d<=64
            p1=p1+d;
        end
        if sum(p1==[4,9,29,34,46])==1
            p1=p1+3;
        elseif sum(p1==[8,19,38,50,60])==1
            p1=p1-3;
        end
        disp(['Jugador 1 saca ',num2str(d),' casilla ',num2str(p1)])
        t=2;
    else
        n2=n2+1;
        if p2+d<=64
            p2=p2+d;
        end
        if sum(p2==[4,9,29,34,46])==1
            p2=p2+3;
        elseif sum(p2==[8,19,38,50,60])==1
            p2=p2-3;
        end
        disp(['Jugador 2 saca ',num2str(d),' casilla ',num2str(p2)])
        t=1;
    end
end
disp(['Jugadas del jugador 1: ',num2str(n1)])
disp(['Jugadas del jugador 2: ',num2str(n1)])
if p1==64
    disp('Gano el jugador 1')
else
    disp('Gano el jugador 2')
end
