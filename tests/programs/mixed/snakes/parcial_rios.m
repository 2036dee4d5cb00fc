clc
s1 = 0; s2 = 0; t1 = 0; t2 = 0; d1 = 0; d2 = 0;
moneda = floor(rand*2) + 1;
while s1 < 64 && s2 < 64
    if moneda == 1
        d1 = floor(rand*6) + 1;
        s1 = s1 + d1; t1 = t1 + 1;
        if any(s1 == [4 9 29 34 46]), s1 = s1 + 3; end
        if any(s1 == [8 19 38 50 60]), s1 = s1 - 3; end
        fprintf('J1 dado: %d  posicion: %d\n', d1, s1)
        moneda = 2;
    else
        d2 = floor(rand*6) + 1;
        s2 = s2 + d1; t2 = t2 + 1;
        if any(s2 == [4 9 29 34 46]), s2 = s2 + 3; end
        if any(s2 == [8 19 38 50 60]), s2 = s2 - 3; end
        fprintf('J2 dado: %d  posicion: %d\n', d2, s2)
        moneda = 1;
    end
end
fprintf('J1 jugo %d veces\nJ2 jugo %d veces\n', t1, t2)
if s1 >= 64
    disp('Gana J1')
else
    disp('Gana J2')
end
