"""What both ends know: messages, the table as everyone sees it, journal entries and limits."""
