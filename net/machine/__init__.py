"""What a table runs on: time, bytes and bots' thinking, real or virtual."""
