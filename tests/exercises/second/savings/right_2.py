class Account:
    def __init__(self):
        self.balance = 0
        self.paid = 0
        self.earned = 0

    def month(self, number, amount, rate):
        self.paid += amount
        self.balance += amount
        interest = self.balance * rate / 100
        self.earned += interest
        self.balance += interest
        if number in (12, 24):
            self.balance += 25
        return interest


rate = float(input("Monthly interest rate in percent: "))
amount = int(input("Monthly deposit: "))
months = int(input("Number of months: "))
acc = Account()
print("month\tinterest\tbalance")
for k in range(months):
    got = acc.month(k + 1, amount, rate)
    print(k + 1, round(got, 2), round(acc.balance, 2), sep="\t")
print("You deposited", acc.paid, "euros, earned", round(acc.earned, 2), "in interest and end up with", round(acc.balance, 2))
