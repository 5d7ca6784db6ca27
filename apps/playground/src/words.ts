export const grouped = (number: number): string => Math.round(number).toLocaleString("en");

export const percent = (fraction: number): string => `${Math.round(100 * fraction)} %`;

export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Decimal digits as "1,234,567", or past 15 digits as "about 4.2 × 10^34". */
export function largeNumber(digits: string): string {
    if (digits.length <= 15) return grouped(Number(digits));
    const tenths = Math.round(Number(digits.slice(0, 3)) / 10);
    if (tenths === 100) return `about 1.0 × 10^${digits.length}`;
    return `about ${(tenths / 10).toFixed(1)} × 10^${digits.length - 1}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A name without its pack, kind or room, and with spaces: "kitchen.fruit_bowl" is "fruit bowl". */
export const spoken = (name: string): string => name.slice(name.lastIndexOf(".") + 1).replaceAll("_", " ");

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
