"""What survives a crash: the journal, and the folder of games that can be resumed."""
