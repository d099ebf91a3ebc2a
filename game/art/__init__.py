"""The pictures in `assets/art`, painted at any size. Results are shared: copy one to change it."""
