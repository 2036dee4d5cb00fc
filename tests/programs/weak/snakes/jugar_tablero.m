function jugar_tablero()
nombres = {'Blancas', 'Negras'};
s = struct('casilla', {0, 0}, 'tiros', {0, 0});
t = round(rand) + 1;
fprintf('Salen %s\n', nombres{t});
while true
    d = randi(6);
    s(t).casilla = nueva(s(t).casilla + d);
    s(t).tiros = s(t).tiros + 1;
    fprintf('%-8s dado %d  |%s> %d\n', nombres{t}, d, repmat('=', 1, s(t).casilla), s(t).casilla);
    if s(t).casilla > 64
        break
    end
    t = mod(t, 2) + 1;
end
fprintf('Ganan %s\n', nombres{t});
for i = 1:2
    fprintf('%d tiradas de %s\n', s(i).tiros, nombres{i});
end
end

function c = nueva(c)
c = c + 3*(any(c == [4 9 29 34 46]) - any(c == [8 19 38 50 60]));
end
