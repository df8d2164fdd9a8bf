"""The Portal's list of connections. What players type while the Server is away waits here for it."""

import time
from collections import deque
from typing import Any

import evennia
from django.conf import settings
from evennia.server.portal.amp import PCONN, PCONNSYNC, PDISCONN
from evennia.server.portal.portalsessionhandler import PortalSessionHandler

from server.portal.lines import AWAY, LONGEST_LINE
from world.base.text import passage

HELD_LINES = 20
TOO_LONG = f"That line is over {LONGEST_LINE // 1024} KB, and was not sent. Say it in shorter pieces."
TOO_FAST = "That is more commands in a second than the Hollow takes. Some were dropped; wait a moment."
HELD_FULL = "The fog has not lifted yet, and that line was not kept. Type it again in a moment."


class PortalSessions(PortalSessionHandler):
    _link: Any = None

    def connect(self, session: Any) -> None:
        """Stock Evennia admits two connections a second, and loses what the others type meanwhile."""
        session.sessid = self.generate_sessid()
        session.held, session.sent_at = [], deque(maxlen=settings.MAX_COMMAND_RATE)
        session.warned = False
        self[session.sessid] = session
        if self._link:
            self._link.send_AdminPortal2Server(session, operation=PCONN, sessiondata=session.get_sync_data())

    def disconnect(self, session: Any) -> None:
        if self.pop(session.sessid, None) and self._link:
            self._link.send_AdminPortal2Server(session, operation=PDISCONN)

    def sync(self, session: Any) -> None:
        """A Server that is away is told everything when it comes back."""
        if self._link and session.sessid in self:
            news = {"sessid": session.sessid, "protocol_flags": session.protocol_flags}
            self._link.send_AdminPortal2Server(session, operation=PCONNSYNC, sessiondata=news)

    def server_session_sync(self, serversessions: dict[int, Any], clean: bool = True) -> None:
        """A connection that the Server has not heard of is new, not stale."""
        super().server_session_sync(serversessions, clean=False)

    def at_server_connection(self) -> None:
        self._link = evennia.EVENNIA_PORTAL_SERVICE.links.server_connection
        for session in list(self.values()):
            held, session.held = session.held, []
            for line in held:
                self._forward(session, line)

    def at_server_loss(self) -> None:
        self._link = None

    def line_in(self, session: Any, line: str | None) -> None:
        """`line` is None when the transport has thrown an overlong one away."""
        if line is None:
            self.warn(session, TOO_LONG)
        elif session.sessid in self and self._keeps_pace(session):
            self._forward(session, line) if self._link else self._hold(session, line)

    def data_in(self, session: Any, **_: Any) -> None:
        """Only lines of text reach the Server."""

    def warn(self, session: Any, text: str) -> None:
        session.send_passage(passage(text, kind="refusal"))

    def _forward(self, session: Any, line: str) -> None:
        self._link.send_MsgPortal2Server(session, line=line)

    def _hold(self, session: Any, line: str) -> None:
        if len(session.held) >= HELD_LINES:
            self.warn(session, HELD_FULL)
            return
        if not session.held:
            self.warn(session, AWAY)
        session.held.append(line)

    def _keeps_pace(self, session: Any) -> bool:
        now, sent_at = time.monotonic(), session.sent_at
        flooding = len(sent_at) == sent_at.maxlen and now - sent_at[0] < 1
        if flooding and not session.warned:
            self.warn(session, TOO_FAST)
        if not flooding:
            sent_at.append(now)
        session.warned = flooding
        return not flooding
