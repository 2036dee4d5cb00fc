#include <iostream>
#include <iomanip>
#include <string>
#include <stdlib.h>
#include <time.h>
using namespace std;
int pos[3], lanz[3];
string nom[3];

void mostrar(){
    for(int c=1;c<=64;c++){
        if(c==pos[1] && c==pos[2]) cout<<"  XO";
        else if(c==pos[1]) cout<<"   X";
        else if(c==pos[2]) cout<<"   O";
        else cout<<setw(4)<<c;
        if(c%8==0) cout<<"\n";
    }
}
void juego(){
    int buenas[]={4,9,29,34,46}, malas[]={8,19,38,50,60};
    for(int i=1;i<=2;i++){
        cout<<"Ingrese nombre del jugador "<<i<<": ";
        cin>>nom[i];
        pos[i]=0; lanz[i]=0;
    }
    int t=rand()%2+1, gano=0;
    while(!gano){
        int d=rand()%6+1;
        pos[t]+=d;
        lanz[t]++;
        for(int i=0;i<5;i++){
            if(pos[t]==buenas[i]){ pos[t]+=3; break; }
            if(pos[t]==malas[i]){ pos[t]-=3; break; }
        }
        cout<<"\n"<<nom[t]<<" saca "<<d<<"\n";
        mostrar();
        if(pos[t]>=64) gano=t;
        if(t==1) t=2; else t=1;
    }
    cout<<"\033[1;32mFELICIDADES "<<nom[gano]<<", GANASTE!\033[0m\n";
    cout<<nom[1]<<": "<<lanz[1]<<" jugadas\n"<<nom[2]<<": "<<lanz[2]<<" jugadas\n";
}
int main(){
    srand(time(0));
    int op;
    do{
        cout<<"==== MENU ====\n1. Nueva partida\n0. Salir\nElija: ";
        cin>>op;
        if(op==1) juego();
    }while(cin && op!=0);
    return 0;
}
