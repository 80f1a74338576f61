"""Tools as they are offered to a model. One name or schema that a provider dislikes makes it refuse the whole list."""
