"""The Portal's three listeners: telnet, the web port, and the Server's link."""

import time

import evennia
from evennia.server.portal.amp_server import AMPServerFactory
from evennia.server.portal.service import EvenniaPortalService
from twisted.internet import protocol, reactor

from server.launch import Launch, port_of
from server.process import adopt

LAST_WORDS_SECONDS = 0.1


class PortalService(EvenniaPortalService):
    def start(self) -> None:
        # These read Evennia's session handler, which does not exist while this module is imported.
        from server.portal.telnet import Telnet
        from server.portal.websocket import socket_resource
        from web.site import front_site

        launch = Launch.inherited()
        self.start_time = time.time()
        self.links = AMPServerFactory(self)
        telnet = protocol.ServerFactory.forProtocol(Telnet)
        telnet.sessionhandler = evennia.PORTAL_SESSION_HANDLER
        adopt(launch.amp, self.links)
        adopt(launch.telnet, telnet)
        adopt(launch.web, front_site(socket_resource(), port_of(launch.inner_web)))

    def release(self) -> None:
        evennia.PORTAL_SESSION_HANDLER.server_disconnect_all(
            "The lamp is put out for now. Your place is kept."
        )
        reactor.callLater(LAST_WORDS_SECONDS, reactor.stop)
