% penales, marta
fallos = 0;
goles = 0;
for tiro = 1:5
  lados = [0 0 0];  % derecha centro izquierda
  fprintf('Tiro %d\n', tiro);
  yo = input('zona = ');
  pc = randi([1 6]);
  fprintf('el portero va a la %d\n', pc);
  if yo ~= pc
    goles = goles + 1;
    if ismember(yo, [1 6]), lados(1) = lados(1) + 1; end
    if ismember(yo, [2 5]), lados(2) = lados(2) + 1; end
    if ismember(yo, [3 4]), lados(3) = lados(3) + 1; end
    fprintf('gol!\n');
  else
    fallos = fallos + 1;
    fprintf('parada\n');
  end
end
fprintf('\n%d goles y %d fallos\n', goles, fallos);
fprintf('derecha %d, centro %d, izquierda %d\n', lados);
n = {'derecha','centro','izquierda'};
[~, a] = max(lados);
[~, b] = min(lados);
fprintf('mas goles: %s\n', n{a});
fprintf('ningun gol: %s\n', n{b});
