% La porteria es una matriz y los goles se guardan en otra
porteria = [3 2 1; 4 5 6]
G = zeros(2,3);
lados = {'izquierda','centro','derecha'};
intento = 0;
while intento < 5
    arquero = fix(rand*6) + 1;
    z = input('Zona? ');
    if isempty(z) || ~any(z == 1:6)
        disp('esa zona no existe')
        continue
    end
    intento = intento + 1;
    if z ~= arquero
        G = G + (porteria == z);
    end
end
s = sum(G);
goles = sum(s)
fallados = intento - goles
goles_izquierda = s(1)
goles_centro = s(2)
goles_derecha = s(3)
[~, i] = max(s);
lado_con_mas_goles = lados{i}
lado_sin_goles = strjoin(lados(s == 0), ' y ')
