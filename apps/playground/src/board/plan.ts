import type { TemplateResult } from "lit-html";
import type { Door, Place } from "steelyard";

export interface Point {
    readonly x: number;
    readonly y: number;
}

/** What was clicked. */
export interface Target {
    readonly place: Place;
    readonly thing?: string;
    readonly actor?: string;
    readonly object?: string;
    readonly door?: Door;
}

export type Picker = (target: Target) => () => void;

/** Where a map or a diagram puts everything. */
export interface Plan {
    readonly box: readonly [left: number, top: number, width: number, height: number];
    readonly ground: unknown;
    /** Drawn over the sprites. */
    readonly signs?: unknown;
    /** The foot of one of `count` sprites of a kind that share a place, and its scale. */
    spot(
        kind: "actor" | "object" | "thing",
        place: Place,
        index: number,
        count: number,
    ): Point & { readonly scale: number };
    cursor(place: Place): TemplateResult;
}
