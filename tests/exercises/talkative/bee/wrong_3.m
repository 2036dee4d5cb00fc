n = input('Flores: ');
e = input('Encargo: ');
total = 0;
vacias = 0;
for i = 1:n
    x = randi([0 6]);
    total = total + x;
    if x == 0
        vacias = vacias + 1;
    end
end
fprintf('Nectar recogido: %d mg\n', total);
if total >= e
    disp('cumplido');
else
    disp('pendiente');
end
