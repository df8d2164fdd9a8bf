"""The framing of the link between Portal and Server."""

from twisted.protocols.amp import AMP, Boolean, Command, Integer, String

# Admin operations of our own.
OUTBOX = "outbox"  # everything sent to players in one turn of the reactor
LEAVING = "leaving"  # the Server is about to end: hold what players type


class Typed(Command):
    """A player's line. The answer says that it is done, and whether any other player was shown something."""

    arguments = ((b"sessid", Integer()), (b"line", String()))
    response = ((b"heard", Boolean()),)


class WholeFrames:
    """Evennia's `dataReceived` takes some TCP splits for HTTP and hangs up. Twisted's own is right."""

    def dataReceived(self, data: bytes) -> None:
        AMP.dataReceived(self, data)
