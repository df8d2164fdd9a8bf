"""So much a second, and a burst saved up. The time is an argument."""

from collections import OrderedDict


class Bucket:
    __slots__ = ("_at", "_burst", "_level", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._level, self._at = rate, burst, burst, 0.0

    def level(self, now: float) -> float:
        self._level = min(self._burst, self._level + max(0.0, now - self._at) * self._rate)
        self._at = now
        return self._level

    def is_full(self, now: float) -> bool:
        return self.level(now) >= self._burst

    def spend(self, cost: float, now: float) -> None:
        """May run into debt, since a cost is often known only afterwards."""
        self._level = self.level(now) - cost

    def wait(self, now: float) -> float:
        """Seconds until it holds one again."""
        short = 1 - self.level(now)
        return short / self._rate if short > 1e-3 else 0


class Buckets:
    """One for each key. One that has filled again is as good as new, and is forgotten."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._held: OrderedDict[str, Bucket] = OrderedDict()

    def __len__(self) -> int:
        return len(self._held)

    def take(self, key: str, now: float, cost: float = 1) -> bool:
        while self._held and next(iter(self._held.values())).is_full(now):
            self._held.popitem(last=False)
        bucket = self._held.setdefault(key, Bucket(self._rate, self._burst))
        if bucket.level(now) < cost:
            return False
        bucket.spend(cost, now)
        self._held.move_to_end(key)
        return True
