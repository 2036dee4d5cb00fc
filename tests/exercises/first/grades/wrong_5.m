clear
n = 0; ap = 0; suma = 0; mx = 0;
nota = 0;
while nota ~= -1
    nota = input('Nota del examen: ');
    suma = suma + nota;
    if nota >= 0
        n = n + 1;
    end
    if nota >= 5
        ap = ap + 1;
    end
    mx = max(mx, nota);
end
media = 0;
if n > 0
    media = suma/n;
end
disp(['Numero de notas: ', num2str(n)])
disp(['Aprobados: ', num2str(ap)])
disp(['Nota media: ', num2str(media)])
disp(['Nota maxima: ', num2str(mx)])
