"""The Server's list of connections, and the one way in for what they send."""

from typing import Any

import evennia
from evennia.server.serversession import ServerSession
from evennia.server.sessionhandler import ServerSessionHandler

from world.base.text import Passage


class ServerSessions(ServerSessionHandler):
    def portal_connect(self, portalsessiondata: dict[str, Any]) -> None:
        from world.login import door

        session = ServerSession()
        session.sessionhandler = self
        session.load_sync_data(portalsessiondata)
        session.at_sync()
        self[session.sessid] = session
        door.welcome(session)

    def data_in(self, session: Any, line: str = "", **_: Any) -> None:
        from world import dispatch

        dispatch.handle(session, line)

    def show(self, sessids: list[int], message: Passage) -> None:
        """One copy crosses to the Portal, however many hear it."""
        evennia.EVENNIA_SERVER_SERVICE.amp_protocol.post(sessids, {"passage": ([message], {})})
