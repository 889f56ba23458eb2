"""The App: its server, queue and manners, and the Action that shares them."""
