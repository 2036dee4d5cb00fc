% penales con vectores
clc
clear
for i = 1:5
    T(i) = input(['Penal numero ', num2str(i), ', zona? ']);
    P(i) = randi(6);
end
G = T(T ~= P);
goles = length(G)
fallados = sum(T == P)
derecha = sum(G == 1 | G == 6)
centro = sum(G == 2 | G == 5)
izquierda = sum(G == 3 | G == 4)
lados = {'derecha', 'centro', 'izquierda'};
v = [derecha centro izquierda];
[m, k] = max(v);
lado_mas_goles = lados{k}
[m, k] = min(v);
if m == 0
    lado_sin_goles = lados{k}
end
