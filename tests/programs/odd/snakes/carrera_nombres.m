function carrera_nombres
    nombres = {'Condor', 'Puma'};
    nombres = nombres(randperm(2));
    ruta = struct('Condor', 0, 'Puma', 0);
    efecto = sparse(1, [4 9 29 34 46 8 19 38 50 60], [3 3 3 3 3 -3 -3 -3 -3 -3], 1, 70);
    while ruta.(nombres{2})(end) < 64
        n = nombres{1};
        r = '';
        while ~strcmpi(r, 't')
            r = input([n ', teclea t para tirar: '], 's');
        end
        caras = randperm(6);
        c = ruta.(n)(end) + caras(1);
        ruta.(n)(end + 1) = c + full(efecto(c));
        fprintf('%s  casilla %d\n', repmat('*', 1, caras(1)), ruta.(n)(end));
        nombres = fliplr(nombres);
    end
    fprintf('Tras %d tiros de Condor y %d de Puma, la meta la cruza %s.\n', ...
        numel(ruta.Condor) - 1, numel(ruta.Puma) - 1, nombres{2});
end
