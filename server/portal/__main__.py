from contextlib import redirect_stdout

import evennia
from django.db import connection

from server import process

process.set_up_django()
# Importing Evennia reads the database, and prints a complaint if it is empty. The Portal needs none.
connection.settings_dict["NAME"] = ":memory:"
with redirect_stdout(None):
    evennia._init(portal_mode=True)
process.log_to_stderr()
process.run_until_released(evennia.EVENNIA_PORTAL_SERVICE)
