const port = Number(process.env.PORT ?? 4179);

export default {
    testDir: "test",
    outputDir: "../../build/playwright",
    fullyParallel: true,
    workers: 2,
    timeout: 120_000,
    expect: { timeout: 30_000 },
    reporter: "list",
    use: {
        baseURL: `http://127.0.0.1:${port}/`,
        viewport: { width: 1360, height: 820 },
        launchOptions: { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" },
    },
    webServer: { command: `npx vite preview --port ${port} --strictPort`, url: `http://127.0.0.1:${port}/` },
};
