#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(NULL));
    string caras[2] = {"cara", "sello"};
    string pron;
    int nRondas, nAciertos = 0, racha = 0, rachaMax = 0;
    cout << "Numero de rondas: ";
    cin >> nRondas;
    for (int k = 0; k < nRondas; k++)
    {
        cout << "Ronda " << k + 1 << ", cara o sello: ";
        cin >> pron;
        if (pron == caras[rand() % 2])
        {
            nAciertos++;
            racha++;
            if (racha > rachaMax) rachaMax = racha;
        }
        else racha = 0;
    }
    cout << "Porcentaje: " << (float)nAciertos / nRondas * 100 << " %" << endl;
    cout << "Racha: " << rachaMax << endl;
    if (nAciertos == nRondas) cout << "ADIVINO" << endl;
    else if (nAciertos >= nRondas / 2) cout << "APRENDIZ" << endl;
    else cout << "NOVATO" << endl;
    return 0;
}
