"""The look of everything but the cards: theme, text, lacquer panels and widgets."""
