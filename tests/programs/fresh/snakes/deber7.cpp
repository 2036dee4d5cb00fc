#include<iostream>
#include<stdlib.h>
#include<time.h>
using namespace std;
int A,B,na,nb,d;
int main()
{
	srand(time(NULL));
	cout<<"JUEGO DE LA ESCALERA"<<endl;
	if(1+rand()%2==2) goto segundo;
primero:
	d=1+rand()%(7-1);
	A=A+d; na++;
	switch(A){
		case 4: case 9: case 29: case 34: case 46: A=A+3; break;
		case 8: case 19: case 38: case 50: case 60: A=A-3; break;
	}
	cout<<"El primer jugador saco "<<d<<" y va en "<<A<<endl;
	if(A>=64) goto fin;
segundo:
	d=1+rand()%(7-1);
	B=B+d; nb++;
	switch(B){
		case 4: case 9: case 29: case 34: case 46: B=B+3; break;
		case 8: case 19: case 38: case 50: case 60: B=B-3; break;
	}
	cout<<"El segundo jugador saco "<<d<<" y va en "<<B<<endl;
	if(B<64) goto primero;
fin:
	cout<<"\nEl primer jugador jugo "<<na<<" veces y el segundo jugador jugo "<<nb<<" veces"<<endl;
	if(A>B) cout<<"GANO EL PRIMER JUGADOR"<<endl;
	else cout<<"GANO EL SEGUNDO JUGADOR"<<endl;
	return 0;
}
