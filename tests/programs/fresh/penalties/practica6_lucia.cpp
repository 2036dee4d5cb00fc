#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

const int TIROS = 5;
const int ZONAS = 6;

int leerZona();
int moverPortero();
void mostrarResumen(int fallos, int d, int c, int i);

int main()
{
    int fallos = 0, d = 0, c = 0, i = 0;
    srand(time(NULL));
    for (int t = 0; t < TIROS; t++)
    {
        int zona = leerZona();
        if (zona == moverPortero())
        {
            cout << "Parada del portero." << endl;
            fallos++;
        }
        else
        {
            cout << "Gol." << endl;
            if (zona == 1 || zona == 6) d++;
            else if (zona == 2 || zona == 5) c++;
            else i++;
        }
    }
    mostrarResumen(fallos, d, c, i);
    return 0;
}

int leerZona()
{
    int zona;
    cout << "Introduzca la zona a la que desea lanzar: ";
    cin >> zona;
    return zona;
}

// Devuelve una zona al azar
int moverPortero()
{
    return rand() % ZONAS;
}

void mostrarResumen(int fallos, int d, int c, int i)
{
    cout << "Se han marcado " << d + c + i << " goles." << endl;
    cout << "Se han fallado " << d + c + i - fallos << " lanzamientos." << endl;
    cout << "Por la derecha han entrado " << d << " goles." << endl;
    cout << "Por el centro han entrado " << c << " goles." << endl;
    cout << "Por la izquierda han entrado " << i << " goles." << endl;
    cout << "El lado con mas goles ha sido ";
    if (d >= c && d >= i) cout << "la derecha." << endl;
    else if (c >= i) cout << "el centro." << endl;
    else cout << "la izquierda." << endl;
    if (d == 0) cout << "No se ha marcado por la derecha." << endl;
    if (c == 0) cout << "No se ha marcado por el centro." << endl;
    if (i == 0) cout << "No se ha marcado por la izquierda." << endl;
}
