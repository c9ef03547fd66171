import unittest

from token_bucket import TokenBucket


class TokenBucketTest(unittest.TestCase):
    def test_burst_then_refusal(self):
        bucket = TokenBucket(3, 1, 10)
        assert bucket.try_acquire(0, 2)
        assert not bucket.try_acquire(0, 2)
        assert not bucket.locked

    def test_refills_up_to_capacity(self):
        bucket = TokenBucket(5, 2, 10)
        bucket.try_acquire(0, 4)
        assert bucket.available(10) == 3
        assert bucket.available(100) == 5

    def test_retry_after(self):
        bucket = TokenBucket(4, 1, 10)
        bucket.try_acquire(0, 3)
        assert bucket.retry_after(0) == 0
        assert bucket.retry_after(0, 3) == 20

    def test_refund(self):
        bucket = TokenBucket(5, 1, 10)
        bucket.try_acquire(0, 3)
        bucket.refund(2)
        assert bucket.available(0) == 4

    def test_bad_arguments(self):
        with self.assertRaises(ValueError):
            TokenBucket(0, 1, 1)
        with self.assertRaises(ValueError):
            TokenBucket(2, 1, 1).try_acquire(0, 3)


if __name__ == "__main__":
    unittest.main()
