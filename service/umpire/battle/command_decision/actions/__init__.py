"""The actions of a Command Decision battle, by topic."""
