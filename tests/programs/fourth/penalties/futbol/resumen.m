function resumen(T)
ok = T(T(:,1) ~= T(:,2), 1);
n = [sum(ok==3 | ok==4), sum(ok==2 | ok==5), sum(ok==1 | ok==6)];
txt = {'izquierda', 'centro', 'derecha'};
disp(['Penaltis marcados: ' num2str(numel(ok))]);
disp(['Penaltis parados: ' num2str(5 - numel(ok))]);
disp(['Goles izquierda: ' num2str(n(1))]);
disp(['Goles centro: ' num2str(n(2))]);
disp(['Goles derecha: ' num2str(n(3))]);
disp('Zona con mas goles:');
disp(txt{find(n == max(n), 1)});
if all(n > 0)
    disp('Has marcado en las tres zonas');
else
    disp('Zona en la que no hubo goles:');
    disp(txt{find(n == 0, 1)});
end
end
