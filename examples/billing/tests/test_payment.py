import unittest

from billing.payment import Payment


class PaymentTest(unittest.TestCase):
    def test_partial_refund(self) -> None:
        payment = Payment(5000)
        payment.capture(3000)
        payment.refund(1000)
        self.assertEqual(payment.balance(), 2000)

    def test_capture_is_limited(self) -> None:
        with self.assertRaises(ValueError):
            Payment(5000).capture(5001)

    def test_refund_is_limited(self) -> None:
        payment = Payment(5000)
        payment.capture(3000)
        with self.assertRaises(ValueError):
            payment.refund(3001)
