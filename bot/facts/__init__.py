"""Every name that a rule may compare in `when` and `never`, or insert in a fix as {name}."""
