"""The App: its server and queue, and the Action."""
