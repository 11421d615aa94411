"""The web console and the MCP server."""
