#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int aleatorio(int a, int b) {
    return a + rand() % (b - a + 1);
}

int main(void) {
    int meta, canguro = 0, avestruz = 0, turnos = 0, descansa = 0;
    srand(time(NULL));
    printf("Meta (15 a 40): ");
    scanf("%d", &meta);
    while (canguro <= meta && avestruz <= meta) {
        int cara = aleatorio(1, 6);
        turnos++;
        avestruz = avestruz + aleatorio(2, 4);
        if (cara < 3) descansa++;
        else if (cara < 6) canguro = canguro + 7;
        else canguro = canguro - 2;
        if (canguro < 0) canguro = 0;
    }
    if (canguro > avestruz) printf("Gana el canguro");
    else if (canguro < avestruz) printf("Gana el avestruz");
    else printf("Empate");
    printf(" en %d turnos, con %d descansos.\n", turnos, descansa);
    return 0;
}
