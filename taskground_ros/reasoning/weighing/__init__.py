"""Weighs every goal that a scene affords against a request, with small fitted models."""
