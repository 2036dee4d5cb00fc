#include <iostream>
#include <string>
using namespace std;

int main() {
    int peso, km;
    char s;
    string categoria;
    double precio;
    cout << "Kilometros: ";
    cin >> km;
    cout << "Kilos: ";
    cin >> peso;
    cout << "Servicio (N = normal, U = urgente): ";
    cin >> s;
    if (peso < 6) {
        categoria = "Ligero";
        precio = 4;
    } else if (peso < 13) {
        categoria = "Mediano";
        precio = 9;
    } else {
        categoria = "Pesado";
        precio = 15;
    }
    precio += km / 50.0;
    if (s == 'U' || s == 'u') precio *= 1.5;
    cout << "\nPeso\tKm\tCategoria\tTotal\n";
    cout << peso << "\t" << km << "\t" << categoria << "\t\t" << precio << endl;
    return 0;
}
