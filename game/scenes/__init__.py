"""The screens of the game. Each asks `app.go` for the next, and only `router` knows them all."""
