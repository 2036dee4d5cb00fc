#include<iostream>
#include<stdlib.h>
#include<time.h>
using namespace std;
int a,b,n,g,f,x,y,z;
int main(){
srand(time(0));
cout<<" _____________"<<endl<<" | 3 | 2 | 1 |"<<endl<<" | 4 | 5 | 6 |"<<endl;
patear:
cout<<"\nINGRESE ZONA: ";cin>>a;
if(!cin)return 0;
if(a>6||a<1){cout<<"ERROR";goto patear;}
b=6-rand()%6;
cout<<"\tARQUERO: "<<b;
if(a-b){g++;cout<<"\tGOL";
switch(a){case 1:case 6:x++;break;case 2:case 5:y++;break;default:z++;}}
else{f++;cout<<"\tNO FUE GOL";}
if(++n<5)goto patear;
cout<<"\n\nNRO DE GOLES: "<<g<<"\tNRO DE FALLADOS: "<<f;
cout<<"\nGOLES DER: "<<x<<"\tGOLES CEN: "<<y<<"\tGOLES IZQ: "<<z;
cout<<"\nPOR DONDE ENTRARON MAS GOLES:\n\t";
if(x&&x>=y&&x>=z)cout<<"DERECHA ";
if(y&&y>=x&&y>=z)cout<<"CENTRO ";
if(z&&z>=x&&z>=y)cout<<"IZQUIERDA ";
cout<<"\nPOR DONDE NO ENTRO NINGUN GOL:\n\t";
if(!x)cout<<"DERECHA ";
if(!y)cout<<"CENTRO ";
if(!z)cout<<"IZQUIERDA ";
cout<<endl;
return 0;}
