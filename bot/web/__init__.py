"""What is seen in a browser: the page for trying reports, and a replay's HTML report."""
