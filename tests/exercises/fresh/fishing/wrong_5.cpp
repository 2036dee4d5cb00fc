#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    int numLances;
    float pesoMinimo;
    srand(time(NULL));
    do {
        cout << "Introduce los lances: ";
        cin >> numLances;
    } while (numLances < 1);
    cout << "Introduce el peso minimo: ";
    cin >> pesoMinimo;

    int seQueda = 0, alAgua = 0;
    float sumaPesos = 0;
    float pesoPez = 0.2 + (rand() / (float)RAND_MAX) * 2.8;
    for (int l = 0; l < numLances; l++)
    {
        bool pica = (rand() / (float)RAND_MAX) < 0.4;
        if (pica && pesoPez >= pesoMinimo)
        {
            seQueda++;
            sumaPesos += pesoPez;
        }
        else if (pica)
            alAgua++;
    }
    float media = 0;
    if (seQueda != 0) media = sumaPesos / seQueda;
    cout << "Peces devueltos -> " << alAgua << "\n";
    cout << "Peces guardados -> " << seQueda << "\n";
    cout << "Media (kg) -> " << media << "\n";
}
