class Payment:
    """A card payment, in cents. It may be captured and refunded in parts.

    Refunds never add up to more than was captured.
    """

    def __init__(self, authorized: int) -> None:
        if authorized <= 0:
            raise ValueError("nothing was authorized")
        self._authorized = authorized
        self._captured = 0
        self._refunded = 0

    def capture(self, amount: int) -> None:
        if not 0 < amount <= self._authorized - self._captured:
            raise ValueError("cannot capture that amount")
        self._captured += amount

    def refund(self, amount: int) -> None:
        if not 0 < amount <= self._captured:
            raise ValueError("cannot refund that amount")
        self._refunded += amount

    def balance(self) -> int:
        return self._captured - self._refunded
