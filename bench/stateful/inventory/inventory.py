"""Warehouse stock with all-or-nothing reservations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping


class OutOfStockError(Exception):
    """Too few unreserved units are on hand."""


class Inventory:
    """Count units by SKU and set them aside for orders.

    Reserved units never exceed those on hand. The id of a shipped order cannot
    be used again; that of a cancelled one can. A failed call changes nothing.
    """

    def __init__(self) -> None:
        self._on_hand: Counter[str] = Counter()
        self._reserved: Counter[str] = Counter()
        self._orders: dict[str, dict[str, int]] = {}
        self._shipped: set[str] = set()

    @property
    def open_orders(self) -> tuple[str, ...]:
        """Ids of the outstanding reservations, oldest first."""
        return tuple(self._orders)

    @property
    def total_on_hand(self) -> int:
        """Units physically in stock across all SKUs, reserved or not."""
        return sum(self._on_hand.values())

    def available(self, sku: str) -> int:
        """Return the unreserved units of ``sku``; zero if it is unknown."""
        return self._on_hand[sku] - self._reserved[sku]

    def receive(self, sku: str, quantity: int) -> None:
        """Add a delivery to the stock on hand."""
        self._check_line(sku, quantity)
        self._on_hand[sku] += quantity

    def reserve(self, order_id: str, lines: Mapping[str, int]) -> None:
        """Set aside every line of an order, or none. ``lines`` is copied."""
        if order_id in self._orders or order_id in self._shipped:
            raise ValueError(f"order id {order_id!r} is already in use")
        if not lines:
            raise ValueError("an order needs at least one line")
        for sku, quantity in lines.items():
            self._check_line(sku, quantity)
            if quantity > self.available(sku):
                raise OutOfStockError(f"only {self.available(sku)} of {sku!r} left")
        self._orders[order_id] = dict(lines)
        self._reserved.update(lines)

    def cancel(self, order_id: str) -> bool:
        """Free an order's units and report whether it was open."""
        if order_id not in self._orders:
            return False
        self._close(order_id)
        return True

    def ship(self, order_id: str) -> dict[str, int]:
        """Take an order out of stock and return its lines; KeyError if not open."""
        lines = self._close(order_id)
        self._on_hand.subtract(lines)
        self._shipped.add(order_id)
        return lines

    def _close(self, order_id: str) -> dict[str, int]:
        lines = self._orders.pop(order_id)
        self._reserved.subtract(lines)
        return lines

    @staticmethod
    def _check_line(sku: str, quantity: int) -> None:
        if not sku:
            raise ValueError("sku must not be empty")
        if quantity < 1:
            raise ValueError("quantity must be positive")
