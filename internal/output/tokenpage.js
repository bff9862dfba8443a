"use strict";
const main = document.querySelector("main");
const tip = document.getElementById("tip");
const buttons = [...document.querySelectorAll("#legend button")];
const kindNames = new Map(buttons.map(b => [b.value, b.firstChild.textContent]));

main.addEventListener("mousemove", event => {
  const token = event.target.closest("[data-at]");
  tip.hidden = !token;
  if (!token) return;
  const [line, col] = token.dataset.at.split(":");
  const heading = `${kindNames.get(token.classList[1])}  line ${line}, col ${col}`;
  tip.textContent = token.dataset.error ? `${heading}\n${token.dataset.error}` : heading;
  const below = event.clientY + 18 + tip.offsetHeight <= innerHeight;
  tip.style.left = Math.max(0, Math.min(event.clientX + 8, innerWidth - tip.offsetWidth)) + "px";
  tip.style.top = event.clientY + (below ? 18 : -12 - tip.offsetHeight) + "px";
});
for (const type of ["mouseleave", "scroll"]) main.addEventListener(type, () => { tip.hidden = true; });

const marks = document.head.appendChild(document.createElement("style"));
const isPressed = button => button.getAttribute("aria-pressed") === "true";
for (const button of buttons) {
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", !isPressed(button));
    marks.textContent = buttons.filter(isPressed).map(b => `.line > .${b.value} { background: var(--chosen); }`).join("");
  });
}
