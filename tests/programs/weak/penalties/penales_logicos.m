clc; clear;
tiros = zeros(1,5);
arquero = randi(6, 1, 5);
for k = 1:5
    tiros(k) = input(sprintf('Zona del penal %d: ', k));
end
entra = tiros ~= arquero;
disp('Tiros y arquero:'); disp([tiros; arquero]);
goles = sum(entra)
fallados = sum(~entra)
goles_derecha = sum(entra & ismember(tiros, [1 6]))
goles_centro = sum(entra & ismember(tiros, [2 5]))
goles_izquierda = sum(entra & ismember(tiros, [3 4]))
v = [goles_derecha goles_centro goles_izquierda];
n = {'derecha', 'centro', 'izquierda'};
lado_con_mas_goles = strjoin(n(v == max(v)), ', ')
lado_sin_goles = strjoin(n(v == 0), ', ')
