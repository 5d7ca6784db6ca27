export const WALL = "#";
export const FLOOR = ".";

/** The map in a room's text, as cells that can be changed and written back. */
export class MapText {
    readonly rows: string[][];
    readonly width: number;

    private constructor(
        private readonly before: string,
        body: string,
        private readonly after: string,
    ) {
        this.rows = body.split("\n").map((row) => Array.from(row));
        this.width = this.rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    }

    /** None if there is no map, or if it has escapes, since a cell is then not one character of the text. */
    static in(text: string): MapText | undefined {
        const found = /^[ \t]*map[ \t]*=[ \t]*("""|''')\n?/m.exec(text);
        if (!found) return undefined;
        const start = found.index + found[0].length;
        const close = text.indexOf(found[1] ?? "", start);
        const end = text[close - 1] === "\n" && close > start ? close - 1 : close;
        const body = text.slice(start, end);
        return close < 0 || body.includes("\\") ? undefined : new MapText(text.slice(0, start), body, text.slice(end));
    }

    at(x: number, y: number): string {
        return (this.rows[y]?.[x] ?? WALL).replace(" ", FLOOR);
    }

    /** The first cell that has each. */
    labels(): Map<string, { x: number; y: number }> {
        const labels = new Map<string, { x: number; y: number }>();
        this.rows.forEach((row, y) => {
            row.forEach((label, x) => {
                if (!"#. ".includes(label) && !labels.has(label)) labels.set(label, { x, y });
            });
        });
        return labels;
    }

    /** The text with one cell changed. The map grows to hold it. With `moves`, no other cell keeps that label. */
    painted(x: number, y: number, label: string, moves: boolean): string {
        const rows = this.rows.map((row) => (moves ? row.map((old) => (old === label ? FLOOR : old)) : row));
        while (rows.length <= y) rows.push(Array<string>(this.width).fill(WALL));
        const row = rows[y] ?? [];
        rows[y] = Array.from({ length: Math.max(row.length, x + 1) }, (_, column) =>
            column === x ? label : (row[column] ?? WALL),
        );
        return this.before + rows.map((cells) => cells.join("")).join("\n") + this.after;
    }
}
