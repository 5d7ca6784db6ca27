@tool
class_name SteelyardFinding
extends RefCounted
## One thing that a [SteelyardProof] has to tell a designer, and the node that it is about.

## How much a finding matters, the gravest first.
enum Level {
	ERROR, ## No room can be made of the scene.
	FAULT, ## The level cannot be won, can trap the player, or fails an expectation.
	UNMODELLED, ## The proof leaves something out, so its verdict cannot be "ok".
	UNDECIDED, ## The search was stopped with a question open.
	WARNING, ## It is allowed, but seldom meant.
	NOTE, ## It changes nothing.
}

## How much it matters.
var level: Level
## One word for its kind, such as [code]softlock[/code], [code]dead_end[/code] or [code]error[/code].
var rule: String
## What is wrong, in English. Cells are written as the layer's own coordinates.
var message: String
## The path of its node, from the scene's root. Only a reason may have an empty one.
var node := ^""
## The node's property that it is about, or "".
var property := ""
## The cells that it is about.
var cells: Array[Rect2i] = []
## Why, each with a message and often a node.
var reasons: Array[SteelyardFinding] = []
## Commands that lead to it from the start, for [method SyWorld.apply]. There may be none.
var trace := PackedStringArray()
## The index of the command that does the harm, or -1.
var fatal := -1
## For a piece that is off the grid, the move that would put it on, in its own coordinates.
var correction := Vector2.ZERO


## Its node and property, as in [code]Hall/Gate:needs[/code].
func where() -> String:
	return str(node) + (":" + property if property else "")
