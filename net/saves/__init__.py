"""What survives a crash: the journal's file, and the folder of games that can be resumed."""
