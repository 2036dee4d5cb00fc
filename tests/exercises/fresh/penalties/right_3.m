clear; clc;
pL = input('Ingrese el % de acierto de Leones: ');
pT = input('Ingrese el % de acierto de Tigres: ');
L = sum(rand(1,5) < pL/100);
T = sum(rand(1,5) < pT/100);
k = 5;
while L == T
    L = L + (rand < pL/100);
    T = T + (rand < pT/100);
    k = k + 1;
end
if T > L
    disp('Ganaron los Tigres')
else
    disp('Ganaron los Leones')
end
fprintf('Se jugaron %d rondas\n', k);
fprintf('Los Leones metieron %d goles\n', L);
fprintf('Los Tigres metieron %d goles\n', T);
