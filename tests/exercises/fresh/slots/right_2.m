% Tragamonedas
m0 = input('Monedas al entrar: ');
while m0 < 1 || m0 ~= floor(m0)
    m0 = input('Dato invalido. Monedas al entrar: ');
end
m = m0;
for k = 1:10
    r = randi([1 5], 1, 3);
    distintos = numel(unique(r));
    m = m - 1;
    if sum(r) == 15
        m = m + 20;
    elseif distintos == 1
        m = m + 6;
    elseif distintos == 2
        m = m + 1;
    end
    if m == 0
        break
    end
end
palabras = {'PERDIDA', 'IGUAL', 'GANANCIA'};
fprintf('Balance: %s\n', palabras{sign(m - m0) + 2});
fprintf('Monedas al salir: %d\n', m);
fprintf('Jugadas realizadas: %d\n', k);
