"""A result as a model gets it: of bounded size, with images as images, and no base64 in its text."""
