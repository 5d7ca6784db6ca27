extends Node
## The runner must fail a script that has a warning.

var untyped = 1
