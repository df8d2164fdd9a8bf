"""The framing of the link between Portal and Server."""

from twisted.protocols.amp import AMP

# Admin operations of our own.
OUTBOX = "outbox"  # everything sent to players in one turn of the reactor
LEAVING = "leaving"  # the Server is about to end: hold what players type


class WholeFrames:
    """Evennia's `dataReceived` takes some TCP splits for HTTP and hangs up. Twisted's own is right."""

    def dataReceived(self, data: bytes) -> None:
        AMP.dataReceived(self, data)
