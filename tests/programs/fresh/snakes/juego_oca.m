function juego_oca
% JUEGO_OCA partida de escaleras y serpientes entre dos
  J(1).casilla = 0; J(1).n = 0;
  J(2).casilla = 0; J(2).n = 0;
  orden = randperm(2);
  disp(['Sale primero el jugador ' num2str(orden(1))]);
  while true
    q = orden(1);
    J(q) = tirada(J(q), q);
    if J(q).casilla >= 64
      break
    end
    orden = fliplr(orden);
  end
  disp(['El vencedor es el jugador ' num2str(q)]);
  for i = 1:2
    disp(['Tiradas del jugador ' num2str(i) ': ' num2str(J(i).n)]);
  end
end

function s = tirada(s, q)
  cara = ceil(6*rand);
  s.n = s.n + 1;
  s.casilla = s.casilla + cara;
  switch s.casilla
    case {4, 9, 29, 34, 46}
      s.casilla = s.casilla + 3;
    case {8, 19, 38, 50, 60}
      s.casilla = s.casilla - 3;
  end
  disp(sprintf('Jugador %d saca %d y se pone en la %d', q, cara, s.casilla));
end
