import unittest

from circuit_breaker import CircuitBreaker, State


class CircuitBreakerTest(unittest.TestCase):
    def test_opens_at_threshold(self):
        breaker = CircuitBreaker(2, 10)
        breaker.record_failure(0)
        assert breaker.allow(1)
        breaker.record_failure(1)
        assert breaker.state is State.OPEN
        assert not breaker.allow(2)

    def test_successful_probe_closes(self):
        breaker = CircuitBreaker(1, 10, probes=1)
        breaker.record_failure(0)
        assert breaker.allow(15)
        assert breaker.state is State.HALF_OPEN
        breaker.record_success()
        assert breaker.state is State.CLOSED

    def test_failed_probe_reopens(self):
        breaker = CircuitBreaker(1, 10)
        breaker.record_failure(0)
        breaker.allow(15)
        breaker.record_failure(16)
        assert breaker.state is State.OPEN

    def test_reset(self):
        breaker = CircuitBreaker(1, 10)
        breaker.record_failure(0)
        breaker.reset()
        assert breaker.allow(1)

    def test_bad_arguments(self):
        with self.assertRaises(ValueError):
            CircuitBreaker(0, 10)


if __name__ == "__main__":
    unittest.main()
