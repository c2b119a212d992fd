// A menu is a <details>, which by itself closes only from its own button.

const openMenus = () => [...document.querySelectorAll(".menu[open]")];

function closeOnEscape(event) {
  for (const menu of event.key === "Escape" ? openMenus() : []) {
    if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
    menu.open = false;
    event.stopPropagation(); // The page may have a use of its own for the key.
  }
}

function closeOnClickElsewhere({ target, isTrusted }) {
  for (const menu of openMenus()) if (isTrusted && !menu.contains(target)) menu.open = false;
}

document.addEventListener("keydown", closeOnEscape, { capture: true });
document.addEventListener("click", closeOnClickElsewhere);
