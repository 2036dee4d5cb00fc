clc; clear;
inicio = input('Cuantas monedas trae? ');
dinero = inicio;
juegos = 0;
while dinero > 0 && juegos <= 10
    dinero = dinero - 1;
    a = floor(5*rand) + 1;
    b = floor(5*rand) + 1;
    c = floor(5*rand) + 1;
    iguales = (a == b) + (a == c) + (b == c);
    if iguales == 3 && a == 5
        dinero = dinero + 20;
    elseif iguales == 3
        dinero = dinero + 6;
    elseif iguales == 1
        dinero = dinero + 1;
    end
    juegos = juegos + 1;
end
disp(['Jugadas hechas: ', num2str(juegos)]);
disp(['Monedas que quedan: ', num2str(dinero)]);
if dinero > inicio
    disp('Tuvo GANANCIA');
elseif dinero < inicio
    disp('Tuvo PERDIDA');
else
    disp('Quedo IGUAL');
end
