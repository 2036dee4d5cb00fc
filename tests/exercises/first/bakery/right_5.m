% Simulacion de la panaderia
N = input('Numero de minutos: ');
p = input('Probabilidad p: ');
llega = rand(1, N) < p;
termina = rand(1, N) > 0.5;
largo = zeros(1, N);
f = 0; at = 0; per = 0;
for t = 1:N
    if llega(t) && f < 4
        f = f + 1;
    elseif llega(t)
        per = per + 1;
    end
    if termina(t) && f > 0
        f = f - 1;
        at = at + 1;
    end
    largo(t) = f;
end
fprintf('Atendidos = %d, perdidos = %d, largo medio = %.4f\n', at, per, mean(largo));
