"""The MCP endpoint for agents. It calls the same functions as the REST views, in `secondkey.api.services`."""
