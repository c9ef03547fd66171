"""The login of one account, which can remember a device so that it need not give the second factor each time.

A login that asks to be remembered makes its device trusted for TRUST_SECONDS. The trust ends early when the password
is changed, when the device is forgotten, or when it gives the right password with a wrong factor.

Intended property: a device skips the second factor only if it gave the right password and factor, and asked to be
remembered, less than TRUST_SECONDS ago, and that trust has not been ended.
"""

from enum import Enum

TRUST_SECONDS = 8


class Factor(Enum):
    ABSENT = "absent"
    WRONG = "wrong"
    CORRECT = "correct"


class Outcome(Enum):
    BAD_PASSWORD = "bad_password"
    BAD_FACTOR = "bad_factor"
    FACTOR_NEEDED = "factor_needed"
    VERIFIED = "verified"
    SKIPPED = "skipped"


class Account:
    """Starts at time 0 with no trusted devices. Passwords and devices are known by number."""

    def __init__(self, password: int) -> None:
        self._password = password
        self._now = 0
        self._expiry: dict[int, int] = {}

    def advance(self, seconds: int) -> None:
        """Move the clock on, never back."""
        self._now += max(seconds, 0)
        self._expiry = {device: time for device, time in self._expiry.items() if time > self._now}

    def login(self, device: int, password: int, factor: Factor, remember: bool) -> Outcome:
        """Check the password, and then the factor if one is given. Only a trusted device may leave it out."""
        if password != self._password:
            return Outcome.BAD_PASSWORD
        if factor is Factor.WRONG:
            self.forget(device)
            return Outcome.BAD_FACTOR
        verified = factor is Factor.CORRECT
        if not verified and device not in self._expiry:
            return Outcome.FACTOR_NEEDED
        if remember:
            self._expiry[device] = self._now + TRUST_SECONDS
        return Outcome.VERIFIED if verified else Outcome.SKIPPED

    def change_password(self, old: int, new: int) -> bool:
        """Change the password if the old one is right and the new one differs, and say whether it was changed."""
        if old != self._password or new == old:
            return False
        self._password = new
        self._expiry.clear()
        return True

    def forget(self, device: int) -> None:
        """End the trust in one device."""
        self._expiry.pop(device, None)

    def trusted_for(self, device: int) -> int:
        """Return the seconds until the device's trust runs out, or 0 if it has none."""
        return self._expiry.get(device, self._now) - self._now


def test_trust_runs_out() -> None:
    account = Account(3)
    assert account.login(1, 4, Factor.CORRECT, True) is Outcome.BAD_PASSWORD
    assert account.login(1, 3, Factor.CORRECT, False) is Outcome.VERIFIED
    assert account.login(1, 3, Factor.ABSENT, True) is Outcome.FACTOR_NEEDED
    assert account.login(1, 3, Factor.CORRECT, True) is Outcome.VERIFIED
    account.advance(7)
    account.advance(-2)
    assert account.login(1, 3, Factor.ABSENT, False) is Outcome.SKIPPED
    assert (account.trusted_for(1), account.trusted_for(2)) == (1, 0)
    account.advance(1)
    assert account.login(1, 3, Factor.ABSENT, False) is Outcome.FACTOR_NEEDED


def test_trust_is_ended() -> None:
    account = Account(3)
    for device in (1, 2, 5):
        account.login(device, 3, Factor.CORRECT, True)
    account.forget(1)
    assert account.login(2, 3, Factor.WRONG, True) is Outcome.BAD_FACTOR
    assert account.login(5, 4, Factor.WRONG, True) is Outcome.BAD_PASSWORD
    assert not account.change_password(4, 6)
    assert not account.change_password(3, 3)
    assert [account.trusted_for(device) for device in (1, 2, 5)] == [0, 0, 8]
    assert account.change_password(3, 6)
    assert account.login(5, 6, Factor.ABSENT, False) is Outcome.FACTOR_NEEDED


if __name__ == "__main__":
    test_trust_runs_out()
    test_trust_is_ended()
