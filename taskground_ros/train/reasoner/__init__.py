"""Fits the models with which the embedded reasoner weighs a request."""
