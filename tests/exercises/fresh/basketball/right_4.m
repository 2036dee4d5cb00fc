n = input('Ingrese las posesiones por equipo: ');
p3 = [0.40 0.35];
p2 = [0.55 0.50];
puntos = [0 0];
triples = 0;
for j = 1:n
    for e = 1:2
        if randi(10) > 7
            if rand() < p3(e)
                puntos(e) = puntos(e) + 3;
                triples = triples + 1;
            end
        elseif rand() < p2(e)
            puntos(e) = puntos(e) + 2;
        end
    end
end
if puntos(1) > puntos(2)
    resultado = 'LOCAL';
elseif puntos(1) < puntos(2)
    resultado = 'VISITANTE';
else
    resultado = 'EMPATE';
end
puntos_local = puntos(1)
puntos_visitante = puntos(2)
triples
resultado
