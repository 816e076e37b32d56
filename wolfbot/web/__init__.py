"""The browser's front. It is imported only when it is configured."""
