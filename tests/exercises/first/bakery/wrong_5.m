M = input('Minutos que dura la simulacion: ');
pr = input('Probabilidad de llegada por minuto: ');
cola = 0;
ok = 0;
idos = 0;
S = 0;
for k = 1:M
    if rand() < pr
        if cola == 4
            idos = idos + 1;
        else
            cola = cola + 1;
        end
    end
    S = S + cola;
    if cola > 0 && randi(2) == 2
        cola = cola - 1;
        ok = ok + 1;
    end
end
fprintf('Largo promedio: %.2f\n', S/M)
fprintf('Clientes atendidos: %d\n', ok)
fprintf('Clientes perdidos: %d\n', idos)
