// Conveniences only: without this file, all but printing and copying still works.
"use strict";

const PLACE = "warpdice-place";

function say(text) {
  document.getElementById("status").textContent = text;
}

const deeds = {
  print: () => window.print(),

  async copy() {
    const source = document.getElementById("markdown");
    try {
      await navigator.clipboard.writeText(source.value);
      say("Copied.");
    } catch {
      // There is no clipboard on plain HTTP, which is how a phone reaches a laptop.
      source.hidden = false;
      source.select();
      source.hidden = document.execCommand("copy");
      say(source.hidden ? "Copied." : "Copy the selected text.");
    }
  },

  another(button) {
    const added = button.previousElementSibling.cloneNode(true);
    added.removeAttribute("id");
    added.value = "";
    button.before(added);
    added.focus();
  },
};

for (const button of document.querySelectorAll("[data-does]")) {
  button.hidden = false;
  button.addEventListener("click", () => deeds[button.dataset.does](button));
}

// An edit loads a new page. These put the reader back at the control that made it.
const editors = () => [...document.querySelectorAll("a.reroll, .trace li :is(input, button)")];

function keyOf(control) {
  if (control.href) return `part:${new URL(control.href).searchParams.getAll("reroll").pop()}`;
  return control.name === "reroll" ? `throw:${control.value}` : control.name;
}

function remember(control) {
  const place = { key: keyOf(control), top: control.getBoundingClientRect().top, page: location.pathname };
  try {
    sessionStorage.setItem(PLACE, JSON.stringify(place));
  } catch {
    // With storage turned off, the new page opens at its top.
  }
}

function recall() {
  try {
    const place = JSON.parse(sessionStorage.getItem(PLACE));
    sessionStorage.removeItem(PLACE);
    return place?.page === location.pathname ? place : null;
  } catch {
    return null;
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a.reroll");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) remember(link);
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.querySelector("summary").contains(event.target)) menu.open = false;
  }
});

document.addEventListener("keydown", (event) => {
  const menu = event.key === "Escape" && document.querySelector(".menu[open]");
  if (menu) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});

document.getElementById("trace")?.addEventListener("submit", (event) => {
  const control = [event.submitter, document.activeElement].find((one) => editors().includes(one));
  if (control) remember(control);
  // A large force has more boxes than a request may hold, and only the changed ones matter.
  const untouched = [...event.target.querySelectorAll("input")].filter((box) => !box.value && !box.defaultValue);
  for (const box of untouched) box.disabled = true;
  setTimeout(() => untouched.forEach((box) => (box.disabled = false)));
});

window.addEventListener("load", () => {
  const place = recall();
  const control = place && !document.querySelector(".error") && editors().find((one) => keyOf(one) === place.key);
  if (!control) return;
  control.closest("details")?.setAttribute("open", "");
  control.focus({ preventScroll: true });
  window.scrollBy(0, control.getBoundingClientRect().top - place.top);
  control.closest("tbody, li, section")?.classList.add("changed");
});
