#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void jugar(int numero, int &posicion, int &contador){
	int dado = 1 + rand() % 6;
	contador++;
	posicion = posicion + dado;
	cout << "El jugador #" << numero << " lanzo un " << dado << endl;
	if(posicion==4 or posicion==9 or posicion==29 or posicion==34 or posicion==46){
		cout << "Felicidades, avansas 3 casillas" << endl;
		posicion += 3;
	}else if(posicion==8 or posicion==19 or posicion==38 or posicion==50 or posicion==60){
		cout << "Lo siento, retrocedes 3 casillas" << endl;
		posicion -= 3;
	}
	cout << "Posicion actual: " << posicion << endl;
}

int main(){
	srand(time(NULL));
	char resp;
	do{
		int a=0, b=0, ca=0, cb=0;
		bool primero = (1 + rand() % 2 == 1);
		while(a<64 && b<64){
			if(primero) jugar(1,a,ca);
			else jugar(2,b,cb);
			primero = !primero;
		}
		cout << "Veces que jugo el jugador #1: " << ca << endl;
		cout << "Veces que jugo el jugador #2: " << cb << endl;
		cout << "El jugador #" << (a>=64 ? 1 : 2) << " es el ganador" << endl;
		cout << "Desea volver a jugar? (s/n): ";
		resp='n';
		cin >> resp;
	}while(resp=='s' || resp=='S');
}
