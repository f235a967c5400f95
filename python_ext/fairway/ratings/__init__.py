"""Skill and hardness, learnt from results."""
