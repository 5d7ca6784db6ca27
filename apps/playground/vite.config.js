export default {
    base: "./",
    build: {
        outDir: "../../build/playground",
        emptyOutDir: true,
        target: "es2023",
        cssTarget: "chrome123",
        chunkSizeWarningLimit: 700,
    },
    worker: { format: "es" },
    preview: { host: "127.0.0.1" },
    server: { host: "127.0.0.1" },
};
