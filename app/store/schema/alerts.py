"""Subscriptions to alerts, and the alerts that wait to be sent."""
