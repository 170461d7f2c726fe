"""The Defence step."""
