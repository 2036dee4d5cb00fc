#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define N 5

int main (void) {
  int zona, golero, k = 0;
  int hechos = 0, errados = 0;
  int der = 0, cen = 0, izq = 0;
  char mayor[12], vacio[12] = "NINGUNO";

  srand (time (0));
  golero = rand () % 6 + 1;
  while (k < N) {
    printf ("Ingrese zona de remate:\n");
    scanf ("%d", &zona);
    if (zona != golero) {
      hechos++;
      printf (">> GOL\n");
      switch (zona) {
        case 1: case 6:
          der++;
          break;
        case 2: case 5:
          cen++;
          break;
        case 3: case 4:
          izq++;
      }
    } else {
      errados++;
      printf (">> ATAJADA\n");
    }
    golero = rand () % 6 + 1;
    k++;
  }
  printf ("Goles hechos: %2d | Errados: %2d\n", hechos, errados);
  printf ("Derecha: %2d | Centro: %2d | Izquierda: %2d\n", der, cen, izq);

  strcpy (mayor, "DERECHA");
  if (cen > der) strcpy (mayor, "CENTRO");
  if (izq > der && izq > cen) strcpy (mayor, "IZQUIERDA");

  if (der = 0) strcpy (vacio, "DERECHA");
  else if (cen = 0) strcpy (vacio, "CENTRO");
  else strcpy (vacio, "IZQUIERDA");

  printf ("Lado con mas goles: %s\n", mayor);
  printf ("Lado con cero goles: %s\n", vacio);
  return 0;
}
