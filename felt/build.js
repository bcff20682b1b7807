// Builds the page into bot/web/static/, which is committed so that hosts need no Node.

import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

const OUT = "../bot/web/static";

await rm(OUT, { recursive: true, force: true });
const { metafile } = await build({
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
  metafile: true,
});

const built = Object.keys(metafile.outputs).map((path) => basename(path));
const page = await readFile("src/index.html", "utf8");
await writeFile(
  `${OUT}/index.html`,
  page.replace(/assets\/(\w+)\.\w+/g, (_, name) => `assets/${built.find((f) => f.startsWith(`${name}-`))}`),
);

const { dependencies } = JSON.parse(await readFile("package.json", "utf8"));
const notices = Object.keys(dependencies).map(async (name) => {
  const file = (await readdir(`node_modules/${name}`)).find((entry) => entry.startsWith("LICENSE"));
  return `# ${name}\n\n${await readFile(`node_modules/${name}/${file}`, "utf8")}`;
});
await writeFile(`${OUT}/licences.txt`, (await Promise.all(notices)).join("\n\n"));
