"""The typed seams between the page's parts: actions, routes and the platform."""
