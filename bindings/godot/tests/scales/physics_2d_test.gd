extends "scenarios.gd"
