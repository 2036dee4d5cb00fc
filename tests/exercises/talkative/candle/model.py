fresh = int(input("Candles in the cupboard: "))
k = int(input("Ends needed for a new one: "))
lit = ends = fresh
batches = 0
while ends >= k:
    made = ends // k
    lit += made
    ends = ends % k + made
    batches += 1
print("Melting sessions:", batches)
print("Home-made candles:", lit - fresh)
print("Total lit:", lit)
print("Ends in the drawer:", ends)
print(f"Thrift gave him {100 * (lit - fresh) / fresh:.1f}% more light.")
