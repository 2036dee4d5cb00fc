N = input('Dados por jugador: ');
D = randi([1 6], 2, N);
D(D == 1) = 0;
P = sum(D, 2);
disp(['Ana hizo ' num2str(P(1)) ' puntos']);
disp(['Beto hizo ' num2str(P(2)) ' puntos']);
if P(1) > P(2)
    disp('Resultado: victoria de Ana');
elseif P(1) < P(2)
    disp('Resultado: victoria de Beto');
else
    disp('Resultado: empate');
end
