"""Cause failures for real, follow the bot's advice, and see whether they end: `make lab`."""
