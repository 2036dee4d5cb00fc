% Tanda de penales
p1 = input('Porcentaje de gol de los Leones: ');
p2 = input('Porcentaje de gol de los Tigres: ');
g = [0 0];
ronda = 0;
while ronda < 4 || g(1) == g(2)
    ronda = ronda + 1;
    if randi(100) <= p1
        g(1) = g(1) + 1;
    end
    if randi(100) <= p2
        g(2) = g(2) + 1;
    end
end
disp(['Goles Leones: ' num2str(g(1))])
disp(['Goles Tigres: ' num2str(g(2))])
disp(['Rondas: ' num2str(ronda)])
if g(1) > g(2)
    disp('Campeon: Leones')
else
    disp('Campeon: Tigres')
end
