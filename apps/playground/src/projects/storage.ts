// Each project is kept under its own id, so opening one never replaces another's edits.

import { type Project, isProject } from "./project.js";

const PREFIX = "steelyard:";
const PROJECT = "project:";

/** A browser may refuse storage altogether. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
        return use(localStorage);
    } catch {
        return undefined;
    }
}

export const setting = (key: string): string | undefined =>
    attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;

/** False if the browser would not keep it. */
export function keepSetting(key: string, value: string): boolean {
    const keep = (storage: Storage) => {
        storage.setItem(PREFIX + key, value);
        return true;
    };
    return attempt(keep) ?? false;
}

export function stored(id: string): Project | undefined {
    const value = attempt((): unknown => JSON.parse(setting(PROJECT + id) ?? "null"));
    return isProject(value) ? value : undefined;
}

export const store = (id: string, project: Project): boolean => keepSetting(PROJECT + id, JSON.stringify(project));

export function forget(id: string): void {
    attempt((storage) => storage.removeItem(PREFIX + PROJECT + id));
}

export function storedIds(): string[] {
    const keys = attempt((storage) => Object.keys(storage)) ?? [];
    return keys
        .filter((key) => key.startsWith(PREFIX + PROJECT))
        .map((key) => key.slice((PREFIX + PROJECT).length))
        .sort();
}

/** The id that this very project already has, or else a new one. */
export function idFor(project: Project): string {
    for (let copy = 1; ; copy++) {
        const id = `${project.main} (${copy})`;
        const other = stored(id);
        if (!other || JSON.stringify(other) === JSON.stringify(project)) return id;
    }
}
