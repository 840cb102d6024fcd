"""Tables on the web. `fetching` is the only code that connects to another computer, and `addresses` says where to."""
