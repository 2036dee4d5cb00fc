/* Trabajo practico 2
   Alumno: Facundo Benitez
   Comision 1K3 */
#include <iostream>
#include <cstdlib>
#include <ctime>

using namespace std;

int main(int argc, char *argv[]) {
	int pateador, arquero;
	int cont_gol=0, cont_errado=0, cont_der=0, cont_cen=0, cont_izq=0;
	srand(time(NULL));
	cout<<"Bienvenido, tenes 5 penales"<<endl;
	for(int i=0;i<=5;i++){
		cout<<"A que zona pateas? (1 al 6)"<<endl;
		cin>>pateador;
		arquero=rand()%(6-1+1)+1;
		if(pateador==arquero){
			cout<<"Atajo el arquero"<<endl;
			cont_errado=cont_errado+1;
		}else{
			cout<<"Gol! El arquero fue a la zona "<<arquero<<endl;
			cont_gol=cont_gol+1;
			switch(pateador){
			case 1: cont_der++; break;
			case 2: cont_cen++; break;
			case 3: cont_izq++; break;
			case 4: cont_izq++; break;
			case 5: cont_cen++; break;
			case 6: cont_der++; break;
			}
		}
	}
	cout<<"La cantidad de goles es: "<<cont_gol<<endl;
	cout<<"La cantidad de errados es: "<<cont_errado<<endl;
	cout<<"La cantidad de goles a la derecha es: "<<cont_der<<endl;
	cout<<"La cantidad de goles al centro es: "<<cont_cen<<endl;
	cout<<"La cantidad de goles a la izquierda es: "<<cont_izq<<endl;
	if(cont_der>cont_cen>cont_izq){
		cout<<"Hiciste mas goles a la derecha"<<endl;
	}else if(cont_cen>cont_der>cont_izq){
		cout<<"Hiciste mas goles al centro"<<endl;
	}else{
		cout<<"Hiciste mas goles a la izquierda"<<endl;
	}
	if(cont_der==0) cout<<"No hiciste goles a la derecha"<<endl;
	if(cont_cen==0) cout<<"No hiciste goles al centro"<<endl;
	if(cont_izq==0) cout<<"No hiciste goles a la izquierda"<<endl;
	return 0;
}
