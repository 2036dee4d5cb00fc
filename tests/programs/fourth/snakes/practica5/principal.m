% Practica 5 - programa principal
clear; clc
n1 = input('Nombre del primer jugador: ', 's');
n2 = input('Nombre del segundo jugador: ', 's');
jug = struct('nombre', {n1, n2}, 'casilla', 0, 'tiradas', 0);
orden = randperm(2);
fprintf('Empieza %s\n', jug(orden(1)).nombre);
ganador = 0;
while ganador == 0
    for k = orden
        [jug(k).casilla, d] = avanzar(jug(k).casilla);
        jug(k).tiradas = jug(k).tiradas + 1;
        fprintf('%s saca un %d y llega a la %d\n', jug(k).nombre, d, jug(k).casilla);
        pause(0.1);
        if jug(k).casilla >= 64
            ganador = k;
            break
        end
    end
end
fprintf('\nEnhorabuena %s, has ganado\n', jug(ganador).nombre);
fprintf('%s ha tirado %d veces y %s ha tirado %d veces\n', n1, jug(1).tiradas, n2, jug(2).tiradas);
