function [c, d] = avanzar(c)
d = floor(rand*6) + 1;
c = c + d;
if any(c == [4 9 29 34 46])
    c = c + 3;
elseif any(c == [8 19 38 50 60])
    c = c - 3;
end
end
