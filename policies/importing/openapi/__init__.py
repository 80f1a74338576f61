"""An OpenAPI 3.0 or 3.1 document as a policy file."""
