#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int n, i, loc, vis, tri;
    char otra;
    srand(time(NULL));
    do {
        loc = vis = tri = 0;
        printf("Posesiones: ");
        scanf("%d", &n);
        for (i = 0; i < 2 * n; i++) {
            int esTriple = rand() % 10 < 3;
            int r = rand() % 20;
            if (i % 2 == 0) {
                if (esTriple && r < 8) { loc += 3; tri++; }
                if (!esTriple && r < 11) loc += 2;
            } else {
                if (esTriple && r < 7) { vis += 3; tri++; }
                if (!esTriple && r < 10) vis += 2;
            }
        }
        printf("%-12s%4d\n", "Local", loc);
        printf("%-12s%4d\n", "Visitante", vis);
        printf("%-12s%4d\n", "Triples", tri);
        printf("Resultado   %s\n", loc > vis ? "LOCAL" : (vis > loc ? "VISITANTE" : "EMPATE"));
        printf("Desea jugar otro partido (s/n)? ");
        otra = 'n';
        scanf(" %c", &otra);
    } while (otra == 's' || otra == 'S');
    return 0;
}
