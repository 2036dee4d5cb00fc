d = input('Dias: ');
p = input('Precio por gramo: ');
g = 0;
c = 0;
for k = 1:d
    x = randi(10);
    if x > 1
        g = g + x;
    else
        c = c + 1;
        g = max(g - 5, 0);
    end
end
fprintf('Hubo %d derrumbes\n', c);
fprintf('Le quedan %d gramos\n', g);
fprintf('Gana %d euros con la venta\n', g * p);
