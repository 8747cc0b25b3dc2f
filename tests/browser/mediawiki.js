import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { appendFile, mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CODE = process.env.MEDIAWIKI;
const SETTINGS = `
wfLoadExtension( 'Gadgets' );
wfLoadExtension( 'Scribunto' );
$wgScribuntoDefaultEngine = 'luastandalone';
$wgScribuntoEngineConf['luastandalone']['luaPath'] = '${execFileSync("which", ["lua5.1"]).toString().trim()}';
$wgPingback = false;
$wgCacheDirectory = __DIR__ . '/cache';
$wgUploadDirectory = __DIR__ . '/images';
`;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A new wiki on loopback, with all its files in a temporary folder. */
export async function startWiki(lang = "en") {
  const folder = await mkdtemp(join(tmpdir(), "bigorna-wiki-"));
  const host = `127.0.0.1:${await freePort()}`;
  const env = { ...process.env, MW_CONFIG_FILE: join(folder, "LocalSettings.php") };
  const maintain = (script, words, input) =>
    execFileSync("php", [join(CODE, "maintenance", script), ...words], { env, input });

  const options = { dbtype: "sqlite", dbpath: folder, confpath: folder, server: `http://${host}`, lang, pass: randomUUID() };
  const flags = Object.entries({ ...options, scriptpath: "" }).map(([name, value]) => `--${name}=${value}`);
  maintain("install.php", [...flags, "Test Wiki", "Admin"]);
  await appendFile(env.MW_CONFIG_FILE, SETTINGS);

  const server = spawn("php", ["-S", host, "-t", CODE], { env, stdio: ["ignore", "ignore", "pipe"] });
  await once(server.stderr, "data");
  server.stderr.resume();
  return {
    page: (title) => `http://${host}/index.php?title=${encodeURIComponent(title)}`,
    save: (title, text) => maintain("edit.php", ["--user", "Admin", title], text),
    /** Uploads a file at Special:Import, as the admin. */
    async import(page, xml) {
      await page.goto(this.page("Special:UserLogin"));
      await page.locator("#wpName1").fill("Admin");
      await page.locator("#wpPassword1").fill(options.pass);
      await Promise.all([page.waitForURL((url) => !url.search.includes("UserLogin")), page.locator("#wpLoginAttempt").click()]);
      await page.goto(this.page("Special:Import"));
      await page.locator('input[name="xmlimport"]').setInputFiles({ name: "a.xml", mimeType: "text/xml", buffer: Buffer.from(xml) });
      await page.locator('input[name="usernamePrefix"]').fill("bigorna");
      await Promise.all([page.waitForURL(/action=submit/), page.locator('#mw-content-text button[type="submit"]').click()]);
    },
    /** Does what a wiki does by itself soon after an edit, such as marking the pages that use a module as old. */
    catchUp: () => maintain("runJobs.php", []),
    async stop() {
      server.kill();
      await once(server, "exit");
      await rm(folder, { recursive: true });
    },
  };
}
