#include <iostream>
#include <conio.h>
#include <stdlib.h>
#include <time.h>
using namespace std;
int main(){
    srand(time(NULL));
    int zona,arq,gol=0,falla=0,d=0,c=0,iz=0;
    for(int i=0;i<=5;i++){
        cout<<"Ingrese zona del tiro: ";cin>>zona;
        arq=rand()%6+1;
        cout<<"Arquero: "<<arq<<endl;
        if(zona!=arq){
            gol++;
            if(zona==1||zona==6)d++;
            else if(zona==2||zona==5)c++;
            else iz++;
        }
        else falla++;
    }
    cout<<"Goles anotados: "<<gol<<endl;
    cout<<"Tiros fallados: "<<falla<<endl;
    cout<<"Goles derecha: "<<d<<endl<<"Goles centro: "<<c<<endl<<"Goles izquierda: "<<iz<<endl;
    if(d>=c&&d>=iz)cout<<"Lado con mas goles: derecha"<<endl;
    else if(c>=iz)cout<<"Lado con mas goles: centro"<<endl;
    else cout<<"Lado con mas goles: izquierda"<<endl;
    if(d==0)cout<<"Lado sin goles: derecha"<<endl;
    if(c==0)cout<<"Lado sin goles: centro"<<endl;
    if(iz==0)cout<<"Lado sin goles: centro"<<endl;
    getch();
    return 0;
}
