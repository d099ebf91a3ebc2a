"""What crosses the network: messages, their frames, and the links that carry them."""
