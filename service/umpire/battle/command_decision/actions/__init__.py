"""One module for each kind of action in a Command Decision battle."""
