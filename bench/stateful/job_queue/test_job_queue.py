import unittest

from job_queue import JobQueue, QueueFullError


class JobQueueTest(unittest.TestCase):
    def test_highest_priority_first(self):
        queue = JobQueue()
        queue.submit("low", 1)
        queue.submit("high", 5)
        assert [queue.take(), queue.take()] == ["high", "low"]

    def test_ties_are_fifo(self):
        queue = JobQueue()
        queue.submit("b")
        queue.submit("a")
        assert queue.take() == "b"

    def test_cancel(self):
        queue = JobQueue()
        queue.submit("a")
        assert queue.cancel("a")
        assert not queue.cancel("a")
        assert queue.peek() is None

    def test_reprioritize(self):
        queue = JobQueue()
        queue.submit("a")
        queue.submit("b")
        queue.reprioritize("b", 9)
        assert queue.peek() == "b"
        assert len(queue) == 2

    def test_capacity(self):
        queue = JobQueue(1)
        queue.submit("a")
        with self.assertRaises(QueueFullError):
            queue.submit("b")


if __name__ == "__main__":
    unittest.main()
