clear
gol = 0; err = 0; R = 0; C = 0; L = 0;
i = 0;
while i < 5
    i = i + 1;
    x = input('Ingrese zona de 1 a 6: ');
    y = ceil(rand*6);
    if x == y
        err = err + 1;
        disp('Atajado')
    else
        gol = +1;
        disp('Convertido')
        if x == 1 || x == 6
            R = R + 1;
        elseif x == 2 || x == 5
            C = C + 1;
        else
            L = L + 1;
        end
    end
end
disp(['Goles: ', num2str(gol)])
disp(['Errados: ', num2str(err)])
disp(['Derecha: ', num2str(R)])
disp(['Centro: ', num2str(C)])
disp(['Izquierda: ', num2str(L)])
t = {'derecha', 'centro', 'izquierda'};
[a, b] = sort([R C L]);
disp(['Mas goles: ', t{b(3)}])
if a(1) == 0
    disp(['Ningun gol: ', t{b(1)}])
end
