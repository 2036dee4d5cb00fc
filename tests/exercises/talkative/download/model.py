mb = int(input("Tamaño del archivo en MB: "))
vel = int(input("Velocidad en MB/s: "))
t = (mb + vel - 1) // vel
h, resto = divmod(t, 3600)
m, s = divmod(resto, 60)
print(f"Tendrás que esperar {h} h, {m} min y {s} s.")
