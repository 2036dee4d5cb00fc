#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int f[3] = {0, 0, 0}, total = 0, turno = 1, moneda, dado;
    srand(time(NULL));
    moneda = rand() % 2 + 1;
    printf("La moneda cayo en %d\n", moneda);
    while (f[1] < 64 && f[2] < 64) {
        dado = rand() % 6 + 1;
        f[turno] += dado;
        total++;
        if (f[turno]==4 || f[turno]==9 || f[turno]==29 || f[turno]==34 || f[turno]==46) f[turno] += 3;
        if (f[turno]==8 || f[turno]==19 || f[turno]==38 || f[turno]==50 || f[turno]==60) f[turno] -= 3;
        printf("Tira el jugador %d: sale %d, va al casillero %d\n", turno, dado, f[turno]);
        if (turno == 1) turno = 2; else turno = 1;
    }
    printf("Se hicieron %d tiros en total\n", total);
    if (f[1] >= 64) printf("Gano el jugador 1\n"); else printf("Gano el jugador 2\n");
    return 0;
}
