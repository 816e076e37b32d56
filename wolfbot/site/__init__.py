"""A community's static web pages, made from its database."""
