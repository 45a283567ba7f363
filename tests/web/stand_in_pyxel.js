// A stand-in for Pyxel's loader: it fetches and waits as the real one does, and runs no Python.
const PYODIDE_URL = "https://cdn.jsdelivr.net/pyodide/v0.1.2/full/pyodide.js";
const WHEEL = "pyxel-1.2.3-wasm32.whl";
const PROMPTS = ["images/click_to_start.png", "images/touch_to_start.png"];
const HERE = document.currentScript.src;

window.ran = []; // the Python that it was given

function load(tag, properties) {
  const element = Object.assign(document.createElement(tag), properties);
  if (tag === "script") document.head.append(element);
  return new Promise((resolve) => (element.onload = () => resolve(element)));
}

window.launchPyxel = async () => {
  const { src } = await load("script", { src: PYODIDE_URL });
  const urls = [...PYODIDE_FILES.map((name) => new URL(name, src)), new URL(WHEEL, HERE)];
  for (const url of urls) await (await fetch(url)).arrayBuffer();
  const prompt = PROMPTS[Number(matchMedia("(pointer: coarse)").matches)];
  const image = await load("img", { id: "pyxel-prompt", src: new URL(prompt, HERE) });
  document.body.append(image);
  await new Promise((resolve) => document.body.addEventListener("click", resolve));
  image.remove();
  const query = new URLSearchParams(location.search);
  const runPython = (code) => {
    ran.push(code);
    return JSON.stringify({ demo: query.has("demo") || query.has("kiosk"), kiosk: query.has("kiosk") });
  };
  window.pyxelContext = { pyodide: { unpackArchive: (app) => (window.app = app), runPython } };
};
