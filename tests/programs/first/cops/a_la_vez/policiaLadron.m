function policiaLadron(M, N, P)
% Se pregunta a cada policia y despues se mueven los dos a la vez.
% Las posiciones son numeros complejos: fila + columna*i
dist = @(a, b) abs(real(a-b)) + abs(imag(a-b));
vale = @(z) real(z) >= 1 & real(z) <= M & imag(z) >= 1 & imag(z) <= N;
mov = [-1, 1, 1i, -1i];
z = zeros(1, P+1);
while numel(unique(z)) < P+1 || any(dist(z(1:P), z(end)) < 2)
    z = randi(M, 1, P+1) + 1i*randi(N, 1, P+1);
end
pol = z(1:P); lad = z(end);
registro = z;
figure(1); tablero(M, N, pol, lad);
frec = zeros(1, 6);
abandona = 0;
while ~any(pol == lad)
    destino = pol;
    j = 1;
    while j <= P && ~abandona
        r = input(['Direccion del agente ' num2str(j) ' [n s e o / q]: '], 's');
        k = find(strcmp(r, {'n','s','e','o'}));
        if strcmp(r, 'q')
            abandona = 1;
        elseif isempty(k)
            disp('No entiendo')
        elseif ~vale(pol(j) + mov(k))
            disp('Fuera del mapa')
        elseif j == 2 && pol(2) + mov(k) == destino(1)
            disp('Los dos quedarian en la misma casilla')
            if sum(vale(pol(2) + mov)) == 1
                disp('No tiene otra salida, repita el turno'); j = 1;
            end
        else
            destino(j) = pol(j) + mov(k);
            j = j + 1;
        end
    end
    if abandona, break; end
    pol = destino;
    if any(pol == lad)
        fprintf('El agente %d detuvo al ladron en %d turnos\n', find(pol == lad), size(registro, 1));
    else
        % cada policia es como un iman que lo repele
        menor = inf; desde = lad;
        for w = desde + mov
            if vale(w) && ~any(pol == w)
                peligro = sum(1 ./ dist(pol, w).^2);
                if peligro < menor, menor = peligro; lad = w; end
            end
        end
    end
    tablero(M, N, pol, lad);
    registro(end+1, :) = [pol lad];
    d = dist(pol, lad);
    frec = frec + [sum(d == 1), sum(d == 2), sum(d == 3), sum(d == 4), sum(d == 5), sum(d > 5)];
end
figure(2); bar(1:6, frec, 'r'); grid on
if strcmp(input('Reproducir la partida (s/n)? ', 's'), 's')
    figure(1);
    for t = 1:size(registro, 1)
        tablero(M, N, registro(t, 1:P), registro(t, end));
        input(['Turno ' num2str(t-1) '. Enter...'], 's');
    end
end
end
