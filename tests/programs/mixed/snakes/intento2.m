clear
disp('ESCALERAS Y SERPIENTES')
jug1 = 0;
jug2 = 0;
v1 = 0;
v2 = 0;
quien = randi(2,1);
while (jug1 < 64) || (jug2 < 64)
  D = randi(6,1);
  switch quien
    case 1
      jug1 += D;
      v1++;
      if sum(jug1 == [4 9 29 34 46]) == 1, jug1 += 3; endif
      if sum(jug1 == [8 19 38 50 60]) == 1, jug1 -= 3; endif
      printf("jugador 1 -> dado %d, esta en %d\n", D, jug1);
      quien = 2;
    case 2
      jug2 += D;
      v2++;
      if sum(jug2 == [4 9 29 34 46]) == 1, jug2 += 3; endif
      if sum(jug2 == [8 19 38 50 60]) == 1, jug2 -= 3; endif
      printf("jugador 2 -> dado %d, esta en %d\n", D, jug2);
      quien = 1;
  endswitch
endwhile
printf("el jugador 1 jugo %d veces y el jugador 2 jugo %d veces\n", v1, v2);
