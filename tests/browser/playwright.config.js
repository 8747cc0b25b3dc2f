import { defineConfig } from "@playwright/test";

export default defineConfig({
  projects: [
    { name: "site", testMatch: "*.spec.js" },
    { name: "firefox", testMatch: "stories.js" },
    { name: "webkit", testMatch: "stories.js" },
    { name: "wiki", testMatch: "*.wiki.js" },
  ],
  outputDir: "test-results",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 360, height: 740 },
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    },
  },
});
