#include <bits/stdc++.h>
using namespace std;

void pista(string quien, int p){
    cout<<quien<<" ";
    for(int i=1;i<=64;i++) cout<<(i<=p ? '#' : '.');
    cout<<" "<<p<<endl;
}

int main(){
    random_device semilla;
    default_random_engine motor(semilla());
    uniform_int_distribution<int> dado(1,6), moneda(0,1);
    vector<int> esc={4,9,29,34,46}, serp={8,19,38,50,60};
    int p1=0,p2=0,n1=0,n2=0;
    bool vaElPrimero = moneda(motor)==0;
    while(max(p1,p2)<64){
        int &p = vaElPrimero ? p1 : p2;
        int d=dado(motor);
        p+=d;
        if(count(esc.begin(),esc.end(),p)) p+=3;
        else if(count(serp.begin(),serp.end(),p)) p-=3;
        if(vaElPrimero) n1++; else n2++;
        cout<<"Juega "<<(vaElPrimero?"J1":"J2")<<" y saca "<<d<<endl;
        pista("J1",p1);
        pista("J2",p2);
        vaElPrimero=!vaElPrimero;
    }
    cout<<"Lanzamientos J1 = "<<n1<<"   Lanzamientos J2 = "<<n2<<endl;
    cout<<(p1>p2?"J1":"J2")<<" gana la partida"<<endl;
}
