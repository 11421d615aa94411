"""The web console: its server, and in `page` what the browser runs."""
