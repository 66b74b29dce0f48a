"""Skyline Table: a cooperative city-building board game, played in the browser."""
