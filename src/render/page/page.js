// Puts the player into the page.

import { Player } from "../player/player.js";

const part = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));

// A large screen has room for all of the notes.
if (matchMedia("(min-width: 60rem)").matches) part(".notes").toggleAttribute("open", true);

const player = new Player();
part(".player").append(player.stage, player.dock);
player.show(JSON.parse(part("#scene").textContent ?? ""));
