function r = tirar(caras)
% sirve para el dado y para la moneda
r = floor(rand*caras) + 1;
end
