"""The link between Portal and Server, cut at every byte."""

from types import SimpleNamespace

import pytest
from evennia.server.portal.amp_server import AMPServerProtocol
from twisted.internet.testing import StringTransport
from twisted.protocols.amp import AmpBox

from server.portal.link import PortalLink
from server.server.link import ServerLink

BOXES = [AmpBox(_command=b"MsgPortal2Server", packed_data=data) for data in (b"GET /\0\0", b"\1" * 300)]
STREAM = b"".join(box.serialize() for box in BOXES)


def boxes_read(link, cut):
    received = []
    link.transport = StringTransport()
    link.boxReceiver = SimpleNamespace(ampBoxReceived=received.append)
    for piece in (STREAM[:cut], STREAM[cut:]):
        link.dataReceived(piece)
    return None if link.transport.disconnecting else received


@pytest.mark.parametrize("make", [PortalLink, lambda: ServerLink(None)])
def test_every_split_is_read_whole(make):
    assert all(boxes_read(make(), cut) == BOXES for cut in range(1, len(STREAM)))


def test_the_stock_link_still_needs_mending():
    """When this fails, Evennia has mended its own, and `server.framing.WholeFrames` can go."""
    assert any(boxes_read(AMPServerProtocol(), cut) != BOXES for cut in range(1, len(STREAM)))
