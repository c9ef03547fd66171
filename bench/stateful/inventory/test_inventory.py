import unittest

from inventory import Inventory, OutOfStockError


class InventoryTest(unittest.TestCase):
    def test_reserve(self):
        stock = Inventory()
        stock.receive("bolt", 10)
        stock.reserve("o1", {"bolt": 4})
        assert stock.available("bolt") == 6
        assert stock.open_orders == ("o1",)

    def test_reservation_is_all_or_nothing(self):
        stock = Inventory()
        stock.receive("bolt", 10)
        with self.assertRaises(OutOfStockError):
            stock.reserve("o1", {"bolt": 4, "nut": 1})
        assert stock.available("bolt") == 10

    def test_cancel(self):
        stock = Inventory()
        stock.receive("bolt", 10)
        stock.reserve("o1", {"bolt": 4})
        assert stock.cancel("o1")
        assert not stock.cancel("o1")
        assert stock.available("bolt") == 10

    def test_ship(self):
        stock = Inventory()
        stock.receive("bolt", 10)
        stock.reserve("o1", {"bolt": 4})
        assert stock.ship("o1") == {"bolt": 4}
        assert stock.total_on_hand == 6

    def test_empty_order(self):
        with self.assertRaises(ValueError):
            Inventory().reserve("o1", {})


if __name__ == "__main__":
    unittest.main()
