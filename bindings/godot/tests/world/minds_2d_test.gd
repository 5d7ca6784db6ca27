extends "villages.gd"
