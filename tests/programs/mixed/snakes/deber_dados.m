clear all
x = [0 0]; veces = [0 0];
t = round(rand) + 1;
disp(['Empieza el jugador ' num2str(t)])
gana = 0;
while gana == 0
    dado = round(rand*5) + 1;
    x(t) = x(t) + dado;
    veces(t) = veces(t) + 1;
    switch x(t)
        case {4,9,29,34,46}
            x(t) = x(t) + 3;
        case {8,19,38,50,60}
            x(t) = x(t) - 3;
    end
    disp(['Jugador ' num2str(t) ' dado ' num2str(dado) ' casilla ' num2str(x(t))])
    if x(t) >= 64
        gana = t;
    end
    t = 3 - t;
end
disp(['Lanzamientos del jugador 1: ' num2str(veces(1))])
disp(['Lanzamientos del jugador 2: ' num2str(veces(2))])
disp(['Ganador: jugador ' num2str(gana)])
