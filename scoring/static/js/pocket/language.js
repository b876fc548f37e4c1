// The page holds itself once in each language. This puts one of them in place, so it must run first.

import { load, store } from "../storage.js";

const LANGUAGE = "kozel:pocket:language";
const VERSION = 1;

const parts = Array.from(document.querySelectorAll("template"));
const pages = parts.filter(({ title }) => title);

// The first page is in the usual language, which also suits whoever reads Russian.
const spoken = navigator.languages.map((tag) => tag.split("-")[0].replace("ru", pages[0].lang));
const wanted = [new URLSearchParams(location.search).get("language"), load(LANGUAGE)?.language, ...spoken];
const page = wanted.map((code) => pages.find(({ lang }) => lang === code)).find(Boolean) ?? pages[0];

document.documentElement.lang = page.lang;
document.title = page.title;
const manifest = { rel: "manifest", href: `manifest-${page.lang}.json` };
document.head.append(Object.assign(document.createElement("link"), manifest));
document.body.textContent = "";
document.body.append(...parts.filter(({ lang }) => lang === page.lang).map(({ content }) => content));

/** @param {string} language It goes into the address too, for a browser that stores nothing. */
export function switchLanguage(language) {
  store(LANGUAGE, { version: VERSION, language });
  location.replace(`?language=${language}`);
}
