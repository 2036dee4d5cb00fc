function tiros_paola
% Simula cinco penales
% Paola Zambrano, paralelo 3
d = 0; c = 0; iz = 0; f = 0;
for n = 1:5
  t = str2double(input('A que zona dispara (1..6)? ', 's'));
  if t == tapa()
    disp('Tapado')
    f = f + 1;
  else
    disp('Gol')
    switch t
      case {1, 6}
        d = d + 1;
      case {2, 5}
        c = c + 1;
      case {3, 4}
        iz = iz + 1;
    end
  end
end
total_goles = d + c + iz
total_fallados = f
goles_derecha = d
goles_centro = c
goles_izquierda = iz
nombres = char('derecha', 'centro', 'izquierda');
[v, pos] = sort([d c iz]);
if v(3) > 0
  lado_con_mas_goles = nombres(pos(3), :)
end
if v(1) == 0
  lado_sin_goles = nombres(pos(1), :)
end
end

function a = tapa()
a = ceil(6 * rand);
end
