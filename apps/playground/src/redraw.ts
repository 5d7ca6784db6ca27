let draw: (() => void) | undefined;
let isDue = false;

/** Anything that changes what is shown calls this. The page is drawn once for all such calls in a task. */
export function redraw(): void {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
        isDue = false;
        draw?.();
    });
}

export function drawWith(drawPage: () => void): void {
    draw = drawPage;
    redraw();
}
