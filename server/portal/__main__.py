import evennia

from server import process

process.set_up_django()
evennia._init(portal_mode=True)
process.log_to_stderr()
process.run_until_released(evennia.EVENNIA_PORTAL_SERVICE)
