// Builds the page into bot/web/static/, which is committed so that hosts need no Node.
// With --check it writes nothing, and fails if what is there differs from a new build.

import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

const OUT = "../bot/web/static";
/** What a package's own licence file leaves out. This one is in the font's name table. */
const COPYRIGHTS = {
  "@fontsource/source-sans-3": "© 2023 Adobe (http://www.adobe.com/), with Reserved Font Name ‘Source’",
};

/** The contents of each file, by its name. */
async function bundle() {
  const { outputFiles } = await build({
    entryPoints: { felt: "src/main.tsx", style: "src/styles/index.css", icon: "src/icon.svg" },
    outdir: OUT,
    // Discord's proxy caches hard, so every name has its file's hash.
    entryNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".svg": "copy" },
    target: ["es2022", "safari16"],
    format: "esm",
    bundle: true,
    splitting: true,
    minify: true,
    write: false,
  });
  const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), Buffer.from(contents)]));
  const hashed = (name) => [...files.keys()].find((file) => file.startsWith(`${name}-`));
  const source = await readFile("src/index.html", "utf8");
  const page = source.replace(/assets\/(\w+)\.\w+/g, (_, name) => `assets/${hashed(name)}`);
  return files.set("index.html", Buffer.from(page)).set("licences.txt", Buffer.from(await licences()));
}

/** Of indirect dependencies too, as Discord's SDK carries a copy of each of its own. */
async function licences() {
  const { packages } = JSON.parse(await readFile("package-lock.json", "utf8"));
  const shipped = Object.keys(packages).filter((at) => at && !packages[at].dev && !at.includes("@types/"));
  const notices = shipped.map(async (folder) => {
    const name = folder.split("node_modules/").at(-1);
    const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    const text = (await readFile(`${folder}/${file}`, "utf8")).replaceAll("\r\n", "\n");
    return [`# ${name}`, COPYRIGHTS[name], text].filter(Boolean).join("\n\n");
  });
  return (await Promise.all(notices)).join("\n\n");
}

async function write(files) {
  await rm(OUT, { recursive: true, force: true });
  await mkdir(OUT);
  for (const [name, contents] of files) await writeFile(`${OUT}/${name}`, contents);
}

async function check(files) {
  const there = await readdir(OUT);
  const stale = [...files.keys()].filter((name) => !there.includes(name));
  for (const name of there) {
    if (!files.get(name)?.equals(await readFile(`${OUT}/${name}`))) stale.push(name);
  }
  if (stale.length) {
    console.error(`bot/web/static/ is out of date in ${stale.sort().join(", ")}.`);
    console.error("Run `npm run build` in felt/, and commit the result.");
    process.exitCode = 1;
  }
}

await (process.argv.includes("--check") ? check : write)(await bundle());
