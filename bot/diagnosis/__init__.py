"""From a report to a failure class: rules first, then the classifier."""
