// The language of a page. Its English is in the HTML, and an element names its Korean with data-words.

import { KOREAN } from "./korean";

export type Language = "en" | "ko";

/** The game keeps its choice here too; see src/text/remembered.rs. */
const KEY = "baby-shark/language";
const ATTRIBUTES = ["aria-label", "alt", "content"];
const english = new Map<Element, string>();

export function usersLanguage(): Language {
  let remembered: string | null = null;
  try {
    remembered = localStorage.getItem(KEY);
  } catch {
    // The browser forbids storage, so its own language decides.
  }
  return /^ko\b/i.test(remembered ?? navigator.language) ? "ko" : "en";
}

export function shownLanguage(): Language {
  return document.documentElement.lang === "ko" ? "ko" : "en";
}

export function rememberLanguage(language: Language): void {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // It still holds until the page is left.
  }
}

export function showLanguage(language: Language): void {
  if (language === shownLanguage()) {
    return;
  }
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll<HTMLElement>("[data-words]")) {
    const attribute = ATTRIBUTES.find((name) => element.hasAttribute(name));
    if (!english.has(element)) {
      english.set(element, (attribute ? element.getAttribute(attribute) : element.textContent) ?? "");
    }
    const words = (language === "ko" ? KOREAN[element.dataset.words ?? ""] : undefined) ?? english.get(element) ?? "";
    if (attribute) {
      element.setAttribute(attribute, words);
    } else {
      element.textContent = words;
    }
  }
}
