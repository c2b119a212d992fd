// Keeps the time until the next daily game right on a page that stays open.

import { language } from "./words.js";

const MINUTE_MS = 60_000;
const count = (number, unit) => number.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });

setInterval(() => {
  const time = document.querySelector("#countdown time");
  if (!time) return;
  const left = Math.ceil((Date.parse(time.dateTime) - Date.now()) / MINUTE_MS);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  time.textContent = [hours && count(hours, "hour"), minutes && count(minutes, "minute")].filter(Boolean).join(", ");
  document.getElementById("countdown").hidden = left <= 0;
  document.getElementById("next-daily").hidden = left > 0;
}, 1000);
