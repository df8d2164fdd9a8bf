"""The Server's end of its link to the Portal."""

import os
from types import SimpleNamespace
from typing import Any

from evennia.server.amp_client import AMPServerClientProtocol
from evennia.server.portal import amp
from twisted.internet import reactor
from twisted.internet.defer import Deferred, succeed

from server.framing import LEAVING, OUTBOX, WholeFrames


class ServerLink(WholeFrames, AMPServerClientProtocol):
    """Output is gathered and sent once a turn of the reactor: a message each costs more than the game."""

    def __init__(self, service: Any) -> None:
        super().__init__()
        self.factory = SimpleNamespace(server=service, broadcasts=[])
        self._outbox: list[tuple[list[int], dict[str, Any]]] = []

    def connectionMade(self) -> None:
        """Stock Evennia would build its own first room and account here."""
        self.transport.setTcpNoDelay(True)
        self.factory.broadcasts.append(self)
        self.send_AdminServer2Portal(amp.DUMMYSESSION, operation=amp.PSYNC, spid=os.getpid(), info_dict={})

    def connectionLost(self, reason: Any) -> None:
        """The players went with the Portal; a new Server meets the new one with a clean slate."""
        super().connectionLost(reason)
        self.factory.server.release()

    def post(self, sessids: list[int], output: dict[str, Any]) -> None:
        if not self._outbox:
            reactor.callLater(0, self._flush)
        self._outbox.append((sessids, output))

    def send_MsgServer2Portal(self, session: Any, **output: Any) -> None:
        self.post([session.sessid], output)

    def send_AdminServer2Portal(self, session: Any, operation: str = "", **details: Any) -> Deferred:
        self._flush()
        return self._send(session.sessid, operation=operation, **details)

    def take_leave(self) -> Deferred:
        return self.send_AdminServer2Portal(amp.DUMMYSESSION, operation=LEAVING)

    def _flush(self) -> None:
        outbox, self._outbox = self._outbox, []
        if outbox:
            self._send(0, operation=OUTBOX, outbox=outbox)

    def _send(self, sessid: int, **message: Any) -> Deferred:
        if not self.factory.broadcasts:
            return succeed(None)
        return self.data_to_portal(amp.AdminServer2Portal, sessid, **message)
