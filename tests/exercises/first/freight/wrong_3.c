#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    float capacidad, peso, total = 0, mayor = 0, menor = 40;
    int cajas = 0, cabe = 1;
    srand(time(NULL));
    printf("Introduce la capacidad del montacargas: ");
    scanf("%f", &capacidad);
    while (cabe == 1)
    {
        peso = 10 + 30 * ((float)rand() / RAND_MAX);
        if (peso > mayor) mayor = peso;
        if (total + peso <= capacidad)
        {
            total += peso;
            cajas++;
            if (peso < menor) menor = peso;
        }
        else cabe = 0;
    }
    printf("Se han subido %d cajas (%.2f kg)\n", cajas, total);
    printf("La mas pesada: %.2f kg\nLa mas ligera: %.2f kg\n", mayor, menor);
    return 0;
}
