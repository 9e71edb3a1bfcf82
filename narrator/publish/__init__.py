"""Publishing: story.md and the record become a zine, an e-book, a web page or plain text."""
