"""Process wiring: settings, the supervisor and the network protocols."""
