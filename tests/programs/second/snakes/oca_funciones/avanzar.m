function p = avanzar(p, x)
buenas = [4 9 29 34 46];
malas = [8 19 38 50 60];
p = p + x;
for i = 1:5
    if p == buenas(i)
        p = p + 3;
    elseif p == malas(i)
        p = p - 3;
    end
end
end
