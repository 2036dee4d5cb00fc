#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define PI 3.14159265358979

int main() {
    int n, i, fuera = 0;
    double x, y, est, err;
    srand(time(NULL));
    printf("Numero de lanzamientos: ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        x = 2.0 * rand() / RAND_MAX - 1;
        y = 2.0 * rand() / RAND_MAX - 1;
        if (x * x + y * y > 1) fuera++;
    }
    est = 4.0 * (n - fuera) / n;
    err = est - PI;
    if (err < 0) err = -err;
    printf("\n| Dentro | Estimacion |   Error   | Calidad |\n");
    printf("| %6d | %10f | %9f | %7s |\n", n - fuera, est, err, err < 0.1 ? "buena" : "mala");
    return 0;
}
