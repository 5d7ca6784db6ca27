// The cards beside a board that give its figures.

import { type TemplateResult, html, nothing, svg } from "lit-html";
import type { ActorView } from "steelyard";

import { bar, card } from "../widgets.js";
import { grouped, percent, spoken } from "../words.js";
import { type Gauge, type Scene, zoneOf } from "./scene.js";

const MOST_LISTED = 200;
const MOST_VALUES = 8;
/** The share of a gauge's bar at which the target is. */
const TARGET_AT = 0.8;

export function loadBar({ load, capacity, hardLimit, burden, speed, slots, slotsUsed }: ActorView): TemplateResult {
    const whole = Math.max(hardLimit, load, 1);
    return html`
        <div class="load" data-testid="load">
            <div class="split">
                <strong>${grouped(load)}, ${burden}</strong>
                <span>speed ${percent(speed)}</span>
            </div>
            ${bar(load / whole, burden, [capacity / whole, hardLimit / whole])}
            <div class="split faint">
                <span>comfortable ${grouped(capacity)}</span>
                <span>limit ${grouped(hardLimit)}</span>
            </div>
            ${
                slots < Infinity
                    ? html`
                          <div class="faint">${slotsUsed} of ${slots} slots</div>
                      `
                    : nothing
            }
        </div>
    `;
}

function beam(tilt: number): TemplateResult {
    const pan = (side: number) =>
        svg`<path class="moving" style="transform: translate(${44 * side}px, ${-9 * tilt * side}px)" d="M0 12l-11 15h22zM-11 27a11 6 0 0 0 22 0" />`;
    return html`
        <svg class="balance" viewBox="-60 0 120 46" aria-hidden="true">
            <path d="M0 8v35M-12 43h24" />
            <path class="moving" style="transform: translateY(12px) rotate(${-11.5 * tilt}deg)" d="M-45 0h90" />
            ${pan(-1)}${pan(1)}
        </svg>
    `;
}

export function gaugeCard(gauge: Gauge): TemplateResult {
    const { scale, readout, shares, isHidden } = gauge;
    const words = { under: "too light", near: "close", met: "met, but not yet on", over: "too heavy" };
    const leaning = readout.tilt === 0 ? "level" : readout.tilt > 0 ? "left is heavier" : "right is heavier";
    const state = readout.isOn ? "✓ on" : isHidden ? "off" : scale.kind === "balance" ? leaning : words[readout.zone];
    const level = isHidden ? 0 : readout.zone === "over" ? 1 : TARGET_AT * readout.level;
    return card(
        spoken(scale.name),
        html`
            <div class="split">
                <strong class="large" data-testid="reading">${readout.text}</strong>
                <span>${state}</span>
            </div>
            ${scale.kind === "threshold" ? bar(level, zoneOf(gauge), [0.75 * TARGET_AT, TARGET_AT]) : beam(isHidden ? 0 : readout.tilt)}
            <ul class="shares">
                ${shares.slice(0, MOST_LISTED).map(
                    (share) => html`
                        <li class="split">
                            <span>
                                ${spoken(share.thing ?? share.actor ?? "cells")}${scale.rightPan ? (share.weight < 0 ? ", right" : ", left") : ""}
                            </span>
                            <span>${share.isHidden ? "?" : grouped(Math.abs(share.weight))}</span>
                        </li>
                    `,
                )}
            </ul>
        `,
        `gauge ${zoneOf(gauge)}`,
    );
}

/** A room's vars, such as its timers. */
export function valuesCard({ level, world }: Scene): TemplateResult | undefined {
    const rows = level.room
        .vars()
        .slice(0, MOST_VALUES)
        .map(
            (name) => html`
                <div class="split">
                    <span>${spoken(name)}</span>
                    <strong>${world.value(name)}</strong>
                </div>
            `,
        );
    return rows.length > 0 ? card("Values", rows) : undefined;
}

/** For the designer, so it hides no weight. */
export function debugOverlay({ level, world, piles, actors }: Scene): TemplateResult {
    const row = (...cells: unknown[]) => html`
        <tr>
            ${cells.map(
                (cell) => html`
                    <td>${cell}</td>
                `,
            )}
        </tr>
    `;
    const values = [...level.room.vars(), ...level.room.signals()].slice(0, MOST_LISTED);
    return html`
        <div class="debug" role="region" aria-label="Debug overlay" tabindex="0">
            <table>
                <tr>
                    <th>entity</th>
                    <th>where</th>
                    <th>count</th>
                    <th>weight</th>
                </tr>
                ${actors.map(({ name, place, load }) => row(name, place, "", `load ${load}`))}
                ${piles.slice(0, MOST_LISTED).map(({ thing, place, carrier, count, each }) => row(level.things.get(thing)?.label ?? thing, place ?? carrier, count, count * each))}
                ${values.map((name) => row(name, "", "", `= ${world.value(name)}`))}
            </table>
            tick ${world.tick}, hash ${world.hash}
        </div>
    `;
}
