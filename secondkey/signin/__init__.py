"""Second factors, and signing in through an identity provider."""
