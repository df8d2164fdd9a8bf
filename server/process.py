"""What the Portal's process and the Server's have in common."""

import gc
import os
import sys
from typing import Any

from server.launch import family_of, when_released


def set_up_django() -> None:
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "server.settings"
    django.setup()


def log_to_stderr() -> None:
    """The supervisor points standard error at this process's log file."""
    from evennia.utils.logger import GetLogObserver
    from twisted.logger import globalLogBeginner

    globalLogBeginner.beginLoggingTo([GetLogObserver()(sys.stderr)], redirectStandardIO=False)


def adopt(descriptor: int, factory: Any) -> None:
    from twisted.internet import reactor

    factory.noisy = False
    reactor.adoptStreamPort(descriptor, family_of(descriptor), factory)


def run_until_released(service: Any) -> None:
    from twisted.internet import reactor

    service.start()
    when_released(lambda: reactor.callFromThread(service.release))
    gc.freeze()  # what was imported stays for good, and need not be traced at every collection
    reactor.run(installSignalHandlers=False)
