"""The Portal's listeners: telnet, plain and perhaps under TLS, the web port, and the Server's link."""

import os
import time
from typing import Any

import evennia
from evennia.server.portal.amp_server import AMPServerFactory
from evennia.server.portal.service import EvenniaPortalService
from twisted.internet import reactor
from twisted.protocols.tls import TLSMemoryBIOFactory
from twisted.web.static import Data

from server.datafolder import DataFolder
from server.launch import Launch, port_of
from server.options import read_options
from server.portal.listing import Listing
from server.process import adopt
from server.tls import context_for
from web import mudlet

LAST_WORDS_SECONDS = 0.1


class Certificate:
    """What Twisted calls a context factory."""

    def __init__(self, certificate: str, key: str) -> None:
        self._context = context_for(certificate, key)

    def getContext(self) -> Any:
        return self._context


def _listing(launch: Launch, started: float) -> Listing:
    url = read_options(os.environ).public_url
    tls_port = None if launch.tls is None else port_of(launch.tls)
    return Listing(started, port_of(launch.telnet), port_of(launch.web), tls_port, str(url) if url else None)


class PortalService(EvenniaPortalService):
    def start(self) -> None:
        # These read Evennia's session handler, which does not exist while this module is imported.
        from server.portal.telnet import TelnetFactory
        from server.portal.websocket import socket_resource
        from web.site import front_site
        from web.uploads import uploading_requests

        launch = Launch.inherited()
        self.start_time = time.time()
        self.links = AMPServerFactory(self)
        telnet = TelnetFactory(evennia.PORTAL_SESSION_HANDLER, _listing(launch, self.start_time), reactor)
        inner = port_of(launch.inner_web)
        site = front_site(socket_resource(), inner, uploading_requests(DataFolder.find().uploads, inner))
        site.resource.putChild(mudlet.FILE.encode(), Data(mudlet.package(), "application/zip"))
        adopt(launch.amp, self.links)
        adopt(launch.telnet, telnet)
        adopt(launch.web, site)
        if launch.tls is not None:
            adopt(launch.tls, TLSMemoryBIOFactory(Certificate(*launch.certificate), False, telnet))

    def release(self) -> None:
        evennia.PORTAL_SESSION_HANDLER.server_disconnect_all(
            "The lamp is put out for now. Your place is kept."
        )
        reactor.callLater(LAST_WORDS_SECONDS, reactor.stop)
