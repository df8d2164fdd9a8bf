"""Speech: who hears it, who answers, and with what."""
