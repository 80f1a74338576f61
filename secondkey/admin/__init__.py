"""Django admin. It sits above the apps because saving a tool or an agent can cancel actions and revoke keys."""
