"""The one ledger of real steps."""
