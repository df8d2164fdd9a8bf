"""A telnet connection: Evennia's negotiation, with our own reading and writing of lines."""

from typing import Any

from evennia.server.portal.mccp import mccp_compress
from evennia.server.portal.telnet import TelnetProtocol
from twisted.conch.telnet import ECHO, IAC, WILL, WONT

from server.portal.lines import LONGEST_LINE, LineReader
from server.portal.rendering import for_terminal
from world.base.text import Passage

NARROWEST = 20


class Telnet(TelnetProtocol):
    state: str

    def connectionMade(self) -> None:
        self._lines, self._hidden = LineReader(), False
        self.transport.setTcpNoDelay(True)
        super().connectionMade()

    def dataReceived(self, data: bytes) -> None:
        super().dataReceived(data)
        if self.state.startswith("subnegotiation") and len(self.commands) > LONGEST_LINE:
            self.transport.abortConnection()  # Twisted would buffer it without end
        elif self.state == "newline":
            # Twisted holds a bare CR until the next byte comes, which from some clients is never.
            self.state = "data"
            self.applicationDataReceived(b"\r")

    def applicationDataReceived(self, data: bytes) -> None:
        for line in self._lines.feed(data):
            self.sessionhandler.line_in(self, line)

    def telnet_DO(self, option: bytes) -> None:
        if option != ECHO:  # the answer to `_hide_input`; Twisted would take it for a request
            super().telnet_DO(option)

    def telnet_DONT(self, option: bytes) -> None:
        if option != ECHO:
            super().telnet_DONT(option)

    def disconnect(self, reason: str = "") -> None:
        if reason:
            self.sessionhandler.warn(self, reason)
        self.connectionLost(reason)

    def send_passage(self, message: Passage, **_: Any) -> None:
        flags = self.protocol_flags
        width = max(NARROWEST, flags["SCREENWIDTH"][0]) if self._knows_width() else None
        # A client that never named itself may be a bare socket.
        colour = "CLIENTNAME" in flags and flags["CLIENTNAME"] != "DUMB" and not flags["SCREENREADER"]
        self._hide_input(message["kind"] == "password")
        self.sendLine(for_terminal(message, width, colour))

    def _knows_width(self) -> bool:
        return bool(self.protocol_flags.get("AUTORESIZE") and self.protocol_flags["SCREENWIDTH"][0])

    def _hide_input(self, hidden: bool) -> None:
        if hidden != self._hidden:
            self._hidden = hidden
            self.transport.write(mccp_compress(self, IAC + (WILL if hidden else WONT) + ECHO))
