"""What a person sees and touches. It knows no rules."""
