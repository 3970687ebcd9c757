"""Unit 6: integration and accumulation."""
