#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void turno(string n, int &c, int &v){
    char t;
    cout<<n<<", escribe t para tirar: ";
    cin>>t;
    int dado=1+rand()%(7-1);
    c=c+dado;
    v=v+1;
    if(c==4 or c==9 or c==29 or c==34 or c==46){c=c+3; cout<<"ESCALERA +3"<<endl;}
    if(c==8 or c==19 or c==38 or c==50 or c==60){c=c-3; cout<<"SERPIENTE -3"<<endl;}
    cout<<"Te salio "<<dado<<" y estas en la casilla "<<c<<" de 64"<<endl;
}

int main(){
    srand(time(0));
    int opcion;
    system("cls");
    cout<<"*************************"<<endl;
    cout<<"* 1. Iniciar partida    *"<<endl;
    cout<<"* 2. Salir              *"<<endl;
    cout<<"*************************"<<endl;
    cout<<"Opcion: ";
    cin>>opcion;
    if(opcion!=1) return 0;
    int c1=1,c2=1,v1=0,v2=0;
    int moneda=1+rand()%2;
    if(moneda==2) turno("Jugador 2",c2,v2);
    while(c1<64 && c2<64){
        turno("Jugador 1",c1,v1);
        if(c1<64) turno("Jugador 2",c2,v2);
    }
    cout<<"Jugador 1 -> "<<v1<<" lanzamientos"<<endl;
    cout<<"Jugador 2 -> "<<v2<<" lanzamientos"<<endl;
    cout<<"VENCEDOR: "<<(c1>c2?"Jugador 1":"Jugador 2")<<endl;
    system("PAUSE");
    return 0;
}
