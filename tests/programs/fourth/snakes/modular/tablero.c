#include <stdlib.h>
#include "tablero.h"

int dado(void) {
    return 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0));
}

int efecto(int casilla) {
    int e = 0;
    switch (casilla) {
        case 4: case 9: case 29: case 34: case 46:
            e = 3; break;
        case 8: case 19: case 38: case 50: case 60:
            e = -3; break;
    }
    return e;
}
