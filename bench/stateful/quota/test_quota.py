import unittest

from quota import Quota, QuotaExceededError, RolloverQuota


class QuotaTest(unittest.TestCase):
    def test_consume_until_exhausted(self):
        quota = Quota(10, 100)
        quota.consume(7, 0)
        assert quota.remaining(1) == 3
        with self.assertRaises(QuotaExceededError):
            quota.consume(5, 2)

    def test_renews_each_period(self):
        quota = Quota(10, 100)
        quota.consume(7, 0)
        assert quota.remaining(100) == 10
        assert quota.resets_at == 200

    def test_refund(self):
        quota = Quota(10, 100)
        quota.consume(7, 0)
        assert quota.refund(2, 1) == 2
        assert quota.remaining(1) == 5

    def test_rollover_is_capped(self):
        quota = RolloverQuota(10, 100, 5)
        quota.consume(2, 0)
        assert quota.remaining(100) == 15

    def test_from_plan(self):
        quota = RolloverQuota.from_plan({"limit": 10, "period": 100})
        assert quota.remaining(100) == 20
        with self.assertRaises(ValueError):
            RolloverQuota.from_plan({"limit": 10, "period": 100, "burst": 1})


if __name__ == "__main__":
    unittest.main()
