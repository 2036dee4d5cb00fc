tipo = input('Apuesta a (par/impar): ', 's');
n = input('Rondas a jugar: ');
valor = input('Valor de la apuesta: ');
x = randi(37, 1, n) - 1;
if strcmpi(tipo, 'par')
    g = sum(mod(x, 2) == 0 & x > 0);
else
    g = sum(mod(x, 2) == 1);
end
neto = 2*valor*g - valor*n;
fprintf('Rondas ganadas: %d (%.1f%%)\n', g, 100*g/n);
if neto < 0
    fprintf('Perdida neta: %d pesos\n', abs(neto));
else
    fprintf('Ganancia neta: %d pesos\n', neto);
end
