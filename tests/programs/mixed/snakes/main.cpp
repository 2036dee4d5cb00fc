#include <bits/stdc++.h>
using namespace std;

int casilla(int n){
  if(n==4||n==9||n==29||n==34||n==46) return n+3;
  if(n==8||n==19||n==38||n==50||n==60) return n-3;
  return n;
}

int main() {
  srand((unsigned)time(nullptr));
  int a=0,b=0,na=0,nb=0;
  int moneda=rand()%2+1;
  cout<<"Sale primero el jugador "<<moneda<<"\n";
  while(a<64&&b<64){
    int d=rand()%6+1;
    if(moneda==1){
      a=casilla(a+d);
      na++;
      cout<<"J1 tira "<<d<<", avanza a "<<a<<"\n";
      moneda=2;
    }
    if(moneda==2&&a<64){
      b=casilla(b+d);
      nb++;
      cout<<"J2 tira "<<d<<", avanza a "<<b<<"\n";
      moneda=1;
    }
  }
  cout<<"Lanzamientos J1 = "<<na<<"\nLanzamientos J2 = "<<nb<<"\n";
  cout<<"Ganador = "<<(a>=64?"J1":"J2")<<"\n";
}
