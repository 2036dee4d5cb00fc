#include <stdio.h>
#include <stdlib.h>

int main()
{
    int primera, suma, tiros = 1, res = 0;
    primera = rand() % 6 + 1 + rand() % 6 + 1;
    if (primera == 7 || primera == 11)
        res = 1;
    else if (primera == 2 || primera == 3 || primera == 12)
        res = -1;
    while (res == 0) {
        suma = rand() % 6 + 1 + rand() % 6 + 1;
        tiros++;
        if (suma == primera)
            res = 1;
        else if (suma == 7)
            res = -1;
    }
    printf("Primer tiro: %d\n", primera);
    printf("Tiros: %d\n", tiros);
    printf("Usted %s\n", res == 1 ? "gana" : "pierde");
    return 0;
}
