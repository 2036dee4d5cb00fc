function [pol, salir] = moverPolicia(pol, i, M, N)
salir = false;
if all(ismember(vecinos(pol(i,:), M, N), pol, 'rows'))
    disp('Este policia esta encerrado, pierde el turno');
    return;
end
while true
    nueva = pol(i,:);
    switch input(['Direccion del policia ' num2str(i) ': '], 's')
        case 'n'
            nueva(1) = nueva(1) - 1;
        case 's'
            nueva(1) = nueva(1) + 1;
        case 'e'
            nueva(2) = nueva(2) + 1;
        case 'o'
            nueva(2) = nueva(2) - 1;
        case 'q'
            salir = true;
            return;
        otherwise
            disp('Use n, s, e, o o q');
            continue;
    end
    if any(nueva < 1) || any(nueva > [M N])
        disp('Hay una pared');
    elseif ismember(nueva, pol, 'rows')
        disp('Los policias no pueden chocar');
    else
        pol(i,:) = nueva;
        return;
    end
end
end
