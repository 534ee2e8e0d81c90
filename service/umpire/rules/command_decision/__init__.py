"""Command Decision, with the club rules and answers of Command Post Newsletter #5."""
