#include<iostream>
#include<stdlib.h>
#include<time.h>
using namespace std;
int main(){
	int zona,arquero,goles=0,nogoles=0,gd=0,gc=0,gi=0;
	string mayor,nada="ninguno";
	srand(time(NULL));
	cout<<"\t\tBIENVENIDO AL JUEGO DE PENALES\n\n\t3\t2\t1\n\t4\t5\t6\n";
	for(int i=0;i<5;i++){
		cout<<"Digite la zona del penal "<<i+1<<": "; cin>>zona;
		arquero=1+rand()%(7-1);
		if(zona!=arquero){
			goles++;
			cout<<"GOL!!!"<<endl;
		}
		else{
			nogoles++;
			cout<<"NO FUE GOL"<<endl;
		}
		if(zona!=arquero&&(zona==1||zona==6)) gd++;
		if(zona!=arquero&&(zona==2||zona==5)) gc++;
		if(zona!=arquero&&(zona==3||zona==4)) gi++;
	}
	if(gd>gc){ if(gd>gi) mayor="derecho"; else mayor="izquierdo"; }
	else{ if(gc>gi) mayor="centro"; else mayor="izquierdo"; }
	if(gd==0) nada="derecho";
	if(gc==0) nada="centro";
	if(gi==0) nada="izquierdo";
	cout<<"La cantidad de goles es: "<<goles<<endl;
	cout<<"La cantidad de penales fallados es: "<<nogoles<<endl;
	cout<<"Goles al lado derecho: "<<gd<<endl<<"Goles al centro: "<<gc<<endl<<"Goles al lado izquierdo: "<<gi<<endl;
	cout<<"El lado por el que entraron mas goles es: "<<mayor<<endl;
	cout<<"El lado por el que no entraron goles es: "<<nada<<endl;
	system("pause");
	return 0;
}
