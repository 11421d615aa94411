"""The robot's tools and tasks, offered over MCP."""
