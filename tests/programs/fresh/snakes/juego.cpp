#include <bits/stdc++.h>
using namespace std;

int main(){
    srand(time(0));
    int jug1=0, jug2=0, cont1=0, cont2=0, dado;
    int turno = rand()%2+1;
    cout << "Por sorteo comienza el jugador " << turno << endl;
    do{
        cout << "Jugador " << turno << " presione enter";
        cin.get();
        dado = rand()%6+1;
        cout << " -> salio " << dado << endl;
        if(turno==1){
            jug1+=dado;
            cont1++;
            if(jug1==4||jug1==9||jug1==29||jug1==34||jug1==46){
                cout << "Que suerte!" << endl;
                jug1+=3;
            }else if(jug1==8||jug1==19||jug1==38||jug1==50||jug1==60){
                cout << "Mala suerte" << endl;
                jug1-=3;
            }
            turno=2;
        }else{
            jug2+=dado;
            cont2++;
            if(jug2==4||jug2==9||jug2==29||jug2==34||jug2==46){
                cout << "Que suerte!" << endl;
                jug2+=3;
            }else if(jug2==8||jug2==19||jug2==38||jug2==50||jug2==60){
                cout << "Mala suerte" << endl;
                jug2+=3;
            }
            turno=1;
        }
        cout << "J1 en " << jug1 << " / J2 en " << jug2 << endl;
    }while(jug1<64 && jug2<64);
    cout << "El jugador 1 jugo " << cont1 << " veces" << endl;
    cout << "El jugador 2 jugo " << cont2 << " veces" << endl;
    cout << "Gana el jugador " << (jug1>=64 ? 1 : 2) << endl;
}
