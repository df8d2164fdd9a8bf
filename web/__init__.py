"""What the web port serves besides the websocket."""
