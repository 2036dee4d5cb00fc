import sqlite3
import secrets
db = sqlite3.connect(":memory:")
db.execute("create table j (id, casilla, tiros)")
db.execute("create table e (casilla, salto)")
db.execute("insert into j values (1, 0, 0), (2, 0, 0)")
db.executemany("insert into e values (?, 3)", zip([4, 9, 29, 34, 46]))
db.executemany("insert into e values (?, -3)", zip([8, 19, 38, 50, 60]))
mano = secrets.choice([1, 2])
while not db.execute("select id from j where casilla >= 64").fetchall():
    quien = db.execute("select id from j order by tiros, id <> ?", [mano]).fetchone()[0]
    db.execute("update j set casilla = casilla + ?, tiros = tiros + 1 where id = ?", [secrets.randbelow(6) + 1, quien])
    db.execute("update j set casilla = casilla + coalesce((select salto from e where e.casilla = j.casilla), 0) where id = ?", [quien])
print("jugador;tiros;resultado")
for i, c, t in db.execute("select * from j"):
    print(i, t, "victoria" if c >= 64 else "derrota", sep=";")
