% Metodo de Montecarlo
n = input('Cantidad de dardos: ');
x = 2*rand(1, n) - 1;
y = 2*rand(1, n) - 1;
dentro = sum(x.^2 + y.^2 <= 1)
estimacion = 4*dentro/n
error_absoluto = abs(estimacion - pi)
if error_absoluto < 0.1
    calidad = 'buena'
else
    calidad = 'mala'
end
