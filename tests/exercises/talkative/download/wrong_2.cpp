#include <iostream>
using namespace std;
int main() {
    int a, v;
    cout << "Tamano: "; cin >> a;
    cout << "Velocidad: "; cin >> v;
    int t = a / v + 1;
    cout << "Horas: " << t / 3600 << endl;
    cout << "Minutos: " << t / 60 % 60 << endl;
    cout << "Segundos: " << t % 60 << endl;
}
