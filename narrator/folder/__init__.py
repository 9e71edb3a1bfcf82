"""The story folder: the record, every take, and story.md as the user keeps it."""
