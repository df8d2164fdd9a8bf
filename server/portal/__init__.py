"""The process that holds the connections, so that the Server can restart behind it."""
