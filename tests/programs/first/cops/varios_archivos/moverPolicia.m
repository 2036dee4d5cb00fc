function [pol, rendido] = moverPolicia(i, pol, M, N)
rendido = false;
dentro = @(x) x(1) >= 1 && x(1) <= M && x(2) >= 1 && x(2) <= N;
ocupada = @(x) any(pol(:,1) == x(1) & pol(:,2) == x(2));
dirs = [-1 0; 1 0; 0 1; 0 -1];
puede = false;
for k = 1:4
    puede = puede || (dentro(pol(i,:) + dirs(k,:)) && ~ocupada(pol(i,:) + dirs(k,:)));
end
if ~puede
    disp('Policia bloqueado, pierde el turno');
    return;
end
while true
    fprintf('Hacia donde va el policia %d?\n', i);
    tecla = input('[n]orte [s]ur [e]ste [o]este [q] salir: ', 's');
    k = find(strcmp(tecla, {'n', 's', 'e', 'o'}));
    if strcmp(tecla, 'q')
        rendido = true;
        return;
    elseif isempty(k)
        disp('Opcion invalida');
    elseif ~dentro(pol(i,:) + dirs(k,:))
        disp('Hay una pared');
    elseif ocupada(pol(i,:) + dirs(k,:))
        disp('Los policias chocan');
    else
        pol(i,:) = pol(i,:) + dirs(k,:);
        return;
    end
end
end
