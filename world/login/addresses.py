"""Whose address a connection has, and which addresses count as one."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address


def parsed(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add a port, and a socket that takes both kinds writes IPv4 as IPv6."""
    host = text.strip()
    if host.startswith("["):
        host = host[1:].partition("]")[0]
    elif host.count(":") == 1:
        host = host.partition(":")[0]
    try:
        address = ip_address(host.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def plain(text: str) -> str:
    return str(parsed(text) or text)


def household(text: str) -> str:
    """What limits count by. One IPv6 subscriber has a whole /64 to choose from."""
    address = parsed(text)
    if isinstance(address, IPv6Address):
        return str(IPv6Network((address, 64), strict=False))
    return str(address or text)


@dataclass(frozen=True)
class Proxies:
    trusted: Sequence[IPv4Network | IPv6Network] = ()
    hops: int = 1  # the trusted ones count as one; each further hop stands before them, at any address

    def trusts(self, text: str) -> bool:
        address = parsed(text)
        return address is not None and any(address in network for network in self.trusted)

    def settle(self, peer: str, forwarded_for: str) -> str:
        """Each proxy adds on the right whom it heard from. Anyone may have written the rest."""
        if not self.trusts(peer):
            return plain(peer)
        chain = forwarded_for.split(",")
        while len(chain) > 1 and self._is_own(chain[-1]):
            chain.pop()
        return str(parsed(chain[-min(self.hops, len(chain))]) or plain(peer))

    def _is_own(self, text: str) -> bool:
        """To trust every peer, as behind a host's own firewall, must not be to believe every visitor."""
        address = parsed(text)
        return address is not None and any(address in net and net.prefixlen for net in self.trusted)
