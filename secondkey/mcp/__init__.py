"""The MCP endpoint. It is a caller of the REST API inside the same process, so the two cannot differ."""
