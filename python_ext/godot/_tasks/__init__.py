"""Coroutines, which signals resume, and asyncio on Godot's main loop."""
