% Ruleta
s = input('Saldo inicial: ');
a = input('Apuesta: ');
v = s;
for r = 1:6
    op = input('Apuesta a par o impar? ', 's');
    x = randi(37) - 1;
    if x == 0
        s = s - a;
    elseif strcmp(op, 'impar') == mod(x, 2)
        s = s + a;
    else
        s = s - a;
    end
    v(end+1) = s;
    if s < a
        break
    end
end
fprintf('Saldo final: %g\n', s);
fprintf('Mayor saldo: %g\n', max(v));
fprintf('Rondas ganadas: %d\n', sum(diff(v) > 0));
