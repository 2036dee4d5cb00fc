clc, clear
lados = ["derecha" "centro" "izquierda"];
ladoDeZona = [1 2 3 3 2 1];
marcador = [0 0 0];
perdidos = 0;
for intento = 1:5
    portero = randi([1 6], 1, 1);
    zona = input("Intento " + intento + " - escoja zona (1 a 6): ");
    while ~ismember(zona, 1:6)
        zona = input("Zona inválida, escoja de nuevo: ");
    end
    if zona == portero
        perdidos = perdidos + 1;
        disp("El portero adivinó")
    else
        marcador(ladoDeZona(zona)) = marcador(ladoDeZona(zona)) + 1;
        disp("¡Golazo! El portero fue a la " + portero)
    end
end
disp("Goles anotados: " + sum(marcador))
disp("Tiros fallidos: " + perdidos)
for k = 1:3
    fprintf("Goles %s: %d\n", lados(k), marcador(k));
end
disp("Más goles por: " + strjoin(lados(marcador == max(marcador)), ", "))
if any(marcador == 0)
    disp("Ningún gol por: " + strjoin(lados(marcador == 0), ", "))
end
