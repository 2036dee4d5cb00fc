# -*- coding: utf-8 -*-
# Laboratorio 4
# Integrantes: Brayan Cárdenas, Yuliana Ospina
import random


def pedir_cobro(k):
    c = input("Digite la zona del cobro " + str(k) + ": ")
    while c not in ("1", "2", "3", "4", "5", "6"):
        c = input("Zona inválida, digite de nuevo: ")
    return c


def es_gol(c):
    arquero = random.randint(1, 6)
    print("Usted cobró a la zona", c, "y el arquero se lanzó a la zona", arquero)
    return c != arquero


def main():
    metidos = []
    botados = []
    for k in range(1, 6):
        c = pedir_cobro(k)
        if es_gol(c):
            print("¡GOL!")
            metidos.append(c)
        else:
            print("¡ATAJADO!")
            botados.append(c)
    r = {}
    r["DERECHA"] = metidos.count("1") + metidos.count("6")
    r["CENTRO"] = metidos.count("2") + metidos.count("5")
    r["IZQUIERDA"] = metidos.count("3") + metidos.count("4")
    print("\n------ INFORME ------")
    print("a) Goles anotados:", len(metidos))
    print("b) Cobros fallados:", len(botados))
    print("c) Goles a la derecha:", r["DERECHA"])
    print("d) Goles al centro:", r["CENTRO"])
    print("e) Goles a la izquierda:", r["IZQUIERDA"])
    print("f) Sector con mayor número de goles:", max(r, key=r.get))
    if min(r.values()) == 0:
        print("g) Sector donde no hubo goles:", min(r, key=r.get))


main()
