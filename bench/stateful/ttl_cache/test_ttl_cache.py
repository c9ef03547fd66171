import unittest

from ttl_cache import TTLCache


class TTLCacheTest(unittest.TestCase):
    def test_hit_and_miss(self):
        cache = TTLCache(2, 10)
        cache.put("a", 1, 0)
        assert cache.get("a", 1) == 1
        assert cache.get("b", 1, default=7) == 7
        assert cache.stats == {"hits": 1, "misses": 1, "evictions": 0}

    def test_entries_expire(self):
        cache = TTLCache(2, 10)
        cache.put("a", 1, 0)
        cache.put("b", 2, 0, ttl=50)
        assert cache.live_keys(20) == ["b"]

    def test_oldest_is_evicted(self):
        cache = TTLCache(2, 10)
        cache.put("a", 1, 0)
        cache.put("b", 2, 1)
        cache.put("c", 3, 2)
        assert cache.live_keys(2) == ["b", "c"]

    def test_delete(self):
        cache = TTLCache(2, 10)
        cache.put("a", 1, 0)
        assert cache.delete("a", 1)
        assert not cache.delete("a", 1)

    def test_time_cannot_go_backwards(self):
        cache = TTLCache(2, 10)
        cache.put("a", 1, 5)
        with self.assertRaises(ValueError):
            cache.get("a", 4)


if __name__ == "__main__":
    unittest.main()
