% Tragamonedas, el 6 representa al siete
n = input('Numero de tiradas: ');
R = randi(6, n, 3);
trio = R(:,1) == R(:,2) & R(:,2) == R(:,3);
algo = R(:,1) == R(:,2) | R(:,2) == R(:,3) | R(:,1) == R(:,3);
gordo = trio & R(:,1) == 6;
total = 500*sum(gordo) + 20*sum(trio & ~gordo) + 2*sum(algo & ~trio);
fprintf('Tiradas premiadas: %d de %d\n', sum(algo), n);
fprintf('Veces que salio el gordo: %d\n', sum(gordo));
fprintf('Total ganado: %.2f monedas\n', total);
