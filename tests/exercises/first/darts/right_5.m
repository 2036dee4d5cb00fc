clear all
N = input('Cuantos lanzamientos? ');
X = 20*rand(1, N) - 10;
Y = 20*rand(1, N) - 10;
R = sqrt(X.^2 + Y.^2);
P = zeros(1, N);
P(R <= 10) = 1;
P(R <= 6) = 5;
P(R <= 3) = 10;
dianas = sum(P == 10)
promedio = mean(P)
porcentaje_fallados = 100*sum(P == 0)/N
