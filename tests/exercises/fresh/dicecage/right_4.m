clear
N = input('Cantidad de rondas: ');
premio = [-2 2 4 12];
g = zeros(1, N);
for k = 1:N
    e = input('Elija un numero del 1 al 6: ');
    d = randi(6, 1, 3);
    g(k) = premio(sum(d == e) + 1);
end
saldo = cumsum([30 g]);
fprintf('Termina con %d fichas\n', saldo(end));
fprintf('Llego a tener como maximo %d fichas\n', max(saldo));
fprintf('Gano el %.1f por ciento de las rondas\n', 100*mean(g > 0));
