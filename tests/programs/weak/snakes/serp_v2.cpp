#include <bits/stdc++.h>
using namespace std;
int main(){
    srand(time(NULL));
    map<int,int> m={{4,7},{9,12},{29,32},{34,37},{46,49},{8,5},{19,16},{38,35},{50,47},{60,57}};
    int x[2]={0,0},c[2]={0,0};
    int t=rand()%2,g=0;
    while(g==0){
        int d=rand()%6+1;
        x[t]+=d;
        c[t]++;
        if(m.count(x[t])) x[t]=m[x[t]];
        cout<<"jugador "<<t+1<<" tira "<<d<<" y queda en "<<x[t]<<endl;
        if(x[t]>=60) g=t+1;
        t=1-t;
    }
    cout<<"gana el jugador "<<g<<endl;
    cout<<"tiros jugador 1: "<<c[0]<<endl<<"tiros jugador 2: "<<c[1]<<endl;
}
