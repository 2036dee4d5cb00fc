#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int L, pc = 0, pa = 0, n = 0, desc = 0, d;
    srand(time(NULL));
    printf("Ingrese el largo de la pista: ");
    scanf("%d", &L);
    do {
        pa += rand() % 3 + 2;
        d = rand() % 6 + 1;
        switch (d) {
        case 1:
        case 2:
            desc++;
            break;
        case 6:
            if (pc >= 2) pc -= 2;
            else pc = 0;
            break;
        default:
            pc += 7;
        }
        n++;
    } while (pc < L && pa < L);
    if (pc > pa) printf("GANADOR: CANGURO\n");
    if (pa > pc) printf("GANADOR: AVESTRUZ\n");
    if (pa == pc) printf("EMPATE\n");
    printf("TURNOS: %d\nDESCANSOS: %d\n", n, desc);
    return 0;
}
