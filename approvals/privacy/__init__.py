"""Who may see an action, and which of its values are masked."""
