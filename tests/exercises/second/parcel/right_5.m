peso = input('Peso en kg: ');
urg = input('Es urgente? (1 = si, 0 = no): ');
km = input('Distancia en km: ');
nombres = {'ligero', 'mediano', 'pesado'};
bases = [4 9 15];
k = 1 + (peso > 5) + (peso > 12);
precio = bases(k) + 0.02*km;
if urg == 1
    precio = precio*1.5;
end
fprintf('Debe pagar %.3f euros por un paquete %s\n', precio, nombres{k});
