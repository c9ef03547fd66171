import unittest

from account import Account, InsufficientFundsError


class AccountTest(unittest.TestCase):
    def test_deposit_and_withdraw(self):
        account = Account()
        account.deposit(1000)
        account.withdraw(300)
        assert account.balance == 700

    def test_hold_and_release(self):
        account = Account(1000)
        hold = account.place_hold(400)
        assert (account.balance, account.available) == (1000, 600)
        assert account.release(hold) == 400
        assert account.available == 1000

    def test_final_capture_frees_the_rest(self):
        account = Account(1000)
        account.capture(account.place_hold(400), 250)
        assert (account.balance, account.held) == (750, 0)

    def test_overdraft(self):
        account = Account(100)
        account.set_overdraft_limit(500)
        account.withdraw(400)
        assert account.balance == -300
        with self.assertRaises(InsufficientFundsError):
            account.withdraw(300)

    def test_negative_deposit(self):
        with self.assertRaises(ValueError):
            Account().deposit(-5)


if __name__ == "__main__":
    unittest.main()
