"""Fault detection, isolation and recovery for a spacecraft's gyro and reaction wheel, each of which has two units.

A bad health report adds a strike, and a good one takes a strike away. When the strikes reach the device's persistence
they are cleared, and the next recovery is tried: first a retry, then a swap to the spare, and without a spare, safe
mode. So the strikes stay below the persistence, and a device that holds the spacecraft in safe mode has been retried.
"""

from enum import Enum
from typing import NamedTuple, Optional

GYRO_PERSISTENCE = 2
WHEEL_PERSISTENCE = 3
CALM_REPORTS = 3


class Device(Enum):
    GYRO = "gyro"
    WHEEL = "wheel"


class Response(Enum):
    IGNORED = "ignored"
    NOTED = "noted"
    RETRY = "retry"
    SWAP = "swap"
    SAFE_MODE = "safe_mode"


class Monitor(NamedTuple):
    """`calm` counts good reports in a row, up to CALM_REPORTS, at which a retry is forgotten."""

    strikes: int
    calm: int
    retried: bool
    on_backup: bool
    has_spare: bool


class Status(NamedTuple):
    """`culprit` is the device that caused safe mode, or None in normal operation."""

    gyro: Monitor
    wheel: Monitor
    culprit: Optional[Device]


def _persistence(device: Device) -> int:
    if device is Device.GYRO:
        return GYRO_PERSISTENCE
    return WHEEL_PERSISTENCE


def _after_good_report(monitor: Monitor) -> Monitor:
    strikes = max(monitor.strikes - 1, 0)
    calm = min(monitor.calm + 1, CALM_REPORTS)
    retried = monitor.retried and calm < CALM_REPORTS
    return monitor._replace(strikes=strikes, calm=calm, retried=retried)


def _swapped(monitor: Monitor) -> Monitor:
    """The other unit starts with a clean record, and the one that it replaces is no spare until it is repaired."""
    return Monitor(0, 0, False, not monitor.on_backup, False)


def _recovery(monitor: Monitor) -> Response:
    if not monitor.retried:
        return Response.RETRY
    if monitor.has_spare:
        return Response.SWAP
    return Response.SAFE_MODE


class FaultManager:
    """Starts in normal operation, with each device on its primary unit, a clean record and a spare."""

    def __init__(self) -> None:
        self._monitors = {device: Monitor(0, 0, False, False, True) for device in Device}
        self._culprit: Optional[Device] = None

    def report(self, device: Device, healthy: bool) -> Response:
        """Take a health report and say what to do. In safe mode, reports are ignored."""
        if self._culprit is not None:
            return Response.IGNORED
        monitor = self._monitors[device]
        if healthy:
            self._monitors[device] = _after_good_report(monitor)
            return Response.NOTED
        if monitor.strikes + 1 < _persistence(device):
            self._monitors[device] = monitor._replace(strikes=monitor.strikes + 1, calm=0)
            return Response.NOTED
        response = _recovery(monitor)
        if response is Response.SWAP:
            self._monitors[device] = _swapped(monitor)
        else:
            self._monitors[device] = monitor._replace(strikes=0, calm=0, retried=True)
        if response is Response.SAFE_MODE:
            self._culprit = device
        return response

    def repair(self, device: Device) -> bool:
        """The ground declares the idle unit fit for use. Return whether the device lacked a spare until now."""
        monitor = self._monitors[device]
        if monitor.has_spare:
            return False
        self._monitors[device] = monitor._replace(has_spare=True)
        return True

    def resume(self) -> Optional[Device]:
        """Leave safe mode by swapping the culprit to its spare, and return it. Without both, do nothing."""
        device = self._culprit
        if device is None or not self._monitors[device].has_spare:
            return None
        self._monitors[device] = _swapped(self._monitors[device])
        self._culprit = None
        return device

    def switch(self, device: Device) -> bool:
        """Swap to the spare on command, if there is one and operation is normal. Return whether it swapped."""
        if self._culprit is not None or not self._monitors[device].has_spare:
            return False
        self._monitors[device] = _swapped(self._monitors[device])
        return True

    def status(self) -> Status:
        """Return both monitors and the mode."""
        return Status(self._monitors[Device.GYRO], self._monitors[Device.WHEEL], self._culprit)


def test_ladder() -> None:
    manager = FaultManager()
    for recovery in (Response.RETRY, Response.SWAP, Response.RETRY, Response.SAFE_MODE):
        assert manager.report(Device.GYRO, False) is Response.NOTED
        assert manager.report(Device.GYRO, False) is recovery
    assert manager.report(Device.WHEEL, False) is Response.IGNORED
    assert manager.resume() is None
    assert not manager.repair(Device.WHEEL)
    assert manager.repair(Device.GYRO)
    assert manager.resume() is Device.GYRO
    assert manager.status() == Status(Monitor(0, 0, False, False, False), Monitor(0, 0, False, False, True), None)


def test_good_reports_are_credited() -> None:
    manager = FaultManager()
    for healthy in (False, False, True, False):
        assert manager.report(Device.WHEEL, healthy) is Response.NOTED
    assert manager.report(Device.WHEEL, False) is Response.RETRY
    for _ in range(4):
        manager.report(Device.WHEEL, True)
    assert manager.status().wheel == Monitor(0, 3, False, False, True)
    assert manager.switch(Device.WHEEL)
    assert not manager.switch(Device.WHEEL)


if __name__ == "__main__":
    test_ladder()
    test_good_reports_are_credited()
