n = input('Ingrese N: ');
ana = 0;
beto = 0;
for i = 1:n
    d = randi(6);
    if d ~= 1
        ana = ana + d;
    end
end
for i = 1:n
    e = randi(6);
    if d ~= 1
        beto = beto + e;
    end
end
fprintf('Ana: %d puntos\nBeto: %d puntos\n', ana, beto);
if ana > beto
    disp('Gana Ana');
elseif beto > ana
    disp('Gana Beto');
else
    disp('Empate');
end
