#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;
int main()
{
    srand(time(NULL));
    int p1=0,p2=0,t1=0,t2=0,dado,turno;
    turno=1+rand()%2;
    cout<<"Inicia el jugador "<<turno<<endl;
    while(p1<64 && p2<64){
        dado=1+rand()%6;
        if(turno=1){
            p1+=dado; t1++;
            if(p1==4||p1==9||p1==29||p1==34||p1==46) p1+=3;
            if(p1==8||p1==19||p1==38||p1==50||p1==60) p1-=3;
            cout<<"Jugador 1 saca "<<dado<<" -> casilla "<<p1<<endl;
            turno=2;
        }else{
            p2+=dado; t2++;
            if(p2==4||p2==9||p2==29||p2==34||p2==46) p2+=3;
            if(p2==8||p2==19||p2==38||p2==50||p2==60) p2-=3;
            cout<<"Jugador 2 saca "<<dado<<" -> casilla "<<p2<<endl;
            turno=1;
        }
    }
    cout<<"Jugador 1 jugo "<<t1<<" veces"<<endl;
    cout<<"Jugador 2 jugo "<<t2<<" veces"<<endl;
    if(p1>=64) cout<<"Gano el jugador 1"<<endl;
    else cout<<"Gano el jugador 2"<<endl;
    system("pause");
    return 0;
}
