"""Playing on without the host: the survivors find each other, pool what they know, and go on."""
