#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;
int main(){
	srand(time(NULL));
	char r;
	do{
		int gol=0,nogol=0,gd=0,gc=0,gi=0,t,p;
		system("cls");
		for(int x=1;x<=5;x++){
			cout<<"PENAL "<<x<<" - Ingrese posicion: "; cin>>t;
			p=1+rand()%6;
			cout<<"Usted: "<<t<<"  Arquero: "<<p<<endl;
			if(t==p){nogol++;}
			if(t!=p){gol++;}
			if(t!=p && (t==1||t==6)){gd++;}
			if(t!=p && (t==2||t==5)){gc++;}
			if(t!=p && (t==3||t==4)){gi++;}
		}
		cout<<"GOLES REALIZADOS: "<<gol<<endl;
		cout<<"GOLES FALLADOS: "<<nogol<<endl;
		cout<<"GOLES LADO DERECHO: "<<gd<<endl;
		cout<<"GOLES EN EL MEDIO: "<<gc<<endl;
		cout<<"GOLES LADO IZQUIERDO: "<<gi<<endl;
		if(gd>gc&&gd>gi) cout<<"HIZO MAS GOLES EN EL LADO DERECHO"<<endl;
		if(gc>gd&&gc>gi) cout<<"HIZO MAS GOLES EN EL MEDIO"<<endl;
		if(gi>gd&&gi>gc) cout<<"HIZO MAS GOLES EN EL LADO IZQUIERDO"<<endl;
		if(gd==0) cout<<"NO HIZO GOLES EN EL LADO DERECHO"<<endl;
		if(gc==0) cout<<"NO HIZO GOLES EN EL MEDIO"<<endl;
		if(gi==0) cout<<"NO HIZO GOLES EN EL LADO IZQUIERDO"<<endl;
		r='n';
		cout<<"Desea continuar s/n: "; cin>>r;
	}while(r=='s'||r=='S');
}
