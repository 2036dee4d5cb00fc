#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int n, i, diez = 0, cinco = 0, uno = 0;
    float x, y, q;
    srand(time(NULL));
    printf("Dardos a lanzar: ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        x = (float)rand() / RAND_MAX * 20 - 10;
        y = (float)rand() / RAND_MAX * 20 - 10;
        q = x * x + y * y;
        if (q <= 9) diez++;
        if (q > 9 && q <= 36) cinco++;
        if (q > 36 && q <= 100) uno++;
    }
    printf("Porcentaje fallado = %f\n", 100.0 * (n - diez - cinco - uno) / n);
    printf("Puntos por dardo = %f\n", (10.0 * diez + 5 * cinco + uno) / n);
    printf("Dianas = %d\n", diez);
    return 0;
}
