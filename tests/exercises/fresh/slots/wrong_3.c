#include <stdio.h>
#include <stdlib.h>

int main()
{
    int m, mf, cont, n1, n2, n3;
    printf("Cantidad de monedas: ");
    scanf("%d", &m);
    mf = m;
    for (cont = 0; cont < 10 && mf > 0; cont++)
    {
        n1 = rand() % 5 + 1;
        n2 = rand() % 5 + 1;
        n3 = rand() % 5 + 1;
        mf--;
        if (n1 == n2 && n1 == n3)
        {
            if (n1 < 5) mf = mf + 6;
            else mf = mf + 20;
        }
        else if (n1 == n2 || n1 == n3 || n2 == n3)
            mf++;
    }
    printf("Numero de jugadas = %d\n", cont);
    printf("Monedas al final = %d\n", mf);
    if (mf > m) puts("GANANCIA");
    if (mf < m) puts("PERDIDA");
    if (mf == m) puts("IGUAL");
    return 0;
}
