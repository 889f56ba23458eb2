"""From a diagnosis to a verdict: the fix for this machine, the comment and the labels."""
