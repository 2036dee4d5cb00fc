clear all
N = input('Posesiones de cada equipo = ');
A = 0; B = 0; T = 0;
c = 0;
while c < N
    c = c + 1;
    if rand <= 0.3
        if rand <= 0.4
            A = A + 3; T = T + 1;
        end
    else
        if rand <= 0.55
            A = A + 2;
        end
    end
    if rand <= 0.3
        if rand <= 0.35
            B = B + 3; T = T + 1;
        end
    else
        if rand <= 0.5
            B = B + 2;
        end
    end
end
fprintf('El local hizo %d puntos\n', A)
fprintf('El visitante hizo %d puntos\n', B)
fprintf('Triples anotados: %d\n', T)
if A > B
    disp('Resultado: LOCAL')
else
    disp('Resultado: VISITANTE')
end
