import unittest

from ring_buffer import BufferFullError, RingBuffer


class RingBufferTest(unittest.TestCase):
    def test_first_in_first_out(self):
        ring = RingBuffer(3)
        ring.push("a")
        ring.push("b")
        assert ring.peek(-1) == "b"
        assert ring.pop() == "a"
        assert len(ring) == 1

    def test_overwrites_oldest(self):
        ring = RingBuffer(2)
        ring.push(1)
        ring.push(2)
        ring.push(3)
        assert list(ring) == [2, 3]
        assert ring.dropped == 1

    def test_refuses_when_full(self):
        ring = RingBuffer(1, overwrite=False)
        ring.push(1)
        with self.assertRaises(BufferFullError):
            ring.push(2)

    def test_grow_then_drain(self):
        ring = RingBuffer(1)
        ring.push(1)
        ring.resize(3)
        ring.push(2)
        assert ring.drain(5) == [1, 2]

    def test_clear(self):
        ring = RingBuffer(2)
        ring.push(1)
        ring.clear()
        with self.assertRaises(IndexError):
            ring.pop()


if __name__ == "__main__":
    unittest.main()
