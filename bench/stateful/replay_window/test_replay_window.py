import unittest

from replay_window import ReplayWindow, Verdict


class ReplayWindowTest(unittest.TestCase):
    def test_duplicate_is_refused(self):
        window = ReplayWindow()
        assert window.accept(1)
        assert not window.accept(1)
        assert window.rejected == 1

    def test_reordering_is_tolerated(self):
        window = ReplayWindow(8)
        assert window.accept(5)
        assert window.accept(3)
        assert window.highest == 5

    def test_old_packet(self):
        window = ReplayWindow(4)
        window.accept(20)
        assert window.check(2) is Verdict.TOO_OLD
        assert not window.needs_resync

    def test_missing(self):
        window = ReplayWindow(8)
        window.accept(1)
        window.accept(4)
        assert window.missing() == [2, 3]

    def test_reset(self):
        window = ReplayWindow()
        window.accept(7)
        window.reset()
        assert window.accept(7)

    def test_zero_is_invalid(self):
        with self.assertRaises(ValueError):
            ReplayWindow().accept(0)


if __name__ == "__main__":
    unittest.main()
